<!-- @component The back of a card. Its pattern is one image for all of them, which is far cheaper to lay out than shapes. -->
<script lang="ts"></script>

<span></span>

<style>
  span {
    position: absolute;
    inset: 0;
    border: max(1px, var(--card-width) * 0.04) solid var(--patience-paper, color-mix(in srgb, Canvas 6%, #fffdf6));
    border-radius: var(--card-radius);
    background-color: var(--patience-back, color-mix(in srgb, Canvas 6%, #841a29));
    background-size: 100% 100%;
    background-image: var(
      --patience-back-image,
      url("data:image/svg+xml,\
<svg xmlns='http://www.w3.org/2000/svg' viewBox='4 4 92 132' preserveAspectRatio='none' fill='%23ecd296'>\
<pattern id='star' x='8' y='7' width='10.5' height='10.5' patternUnits='userSpaceOnUse'>\
<path d='M0 5.25q5.25 0 5.25-5.25q0 5.25 5.25 5.25q-5.25 0-5.25 5.25q0-5.25-5.25-5.25'/></pattern>\
<path d='M8 7h84v126H8ZM50 46a24 24 0 1 0 .01 0Z' fill='url(%23star)' fill-opacity='.3'/>\
<g fill='none' stroke='%23ecd296' stroke-width='.7'><rect x='7.5' y='7' width='85' height='126' rx='2'/>\
<circle cx='50' cy='70' r='24' stroke-width='1.2'/><circle cx='50' cy='70' r='20.5'/></g>\
<path d='M39 59 50 65 61 59 55 70 61 81 50 75 39 81 45 70Z' fill-opacity='.6'/>\
<path d='M50 51Q52 68 69 70Q52 72 50 89Q48 72 31 70Q48 68 50 51'/></svg>")
    );
    box-shadow: 0 0 0 0.5px #0005;
  }
</style>
