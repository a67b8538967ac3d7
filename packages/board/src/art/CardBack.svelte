<script lang="ts" module>
  const STEP: number = 10.5;

  /** Four-pointed stars that touch at the tips, in 8 columns and 12 rows. */
  const LATTICE: string = Array.from({ length: 96 }, (_, star) => {
    const [x, y, r] = [8 + (star % 8) * STEP, 12.25 + Math.floor(star / 8) * STEP, STEP / 2];
    return `M${x} ${y}q${r} 0 ${r} ${-r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}`;
  }).join('');
</script>

<svg viewBox="0 0 100 140" aria-hidden="true">
  <rect class="paper" x=".4" y=".4" width="99.2" height="139.2" rx="7.6" />
  <rect x="4" y="4" width="92" height="132" rx="4.5" />
  <path class="lattice" d={LATTICE} />
  <rect class="rule" x="7.5" y="7" width="85" height="126" rx="2" />
  <circle cx="50" cy="70" r="24" stroke="currentColor" stroke-width="1.2" />
  <circle class="rule" cx="50" cy="70" r="20.5" />
  <path d="M39 59 50 65 61 59 55 70 61 81 50 75 39 81 45 70Z" fill="currentColor" opacity=".6" />
  <path d="M50 51Q52 68 69 70Q52 72 50 89Q48 72 31 70Q48 68 50 51" fill="currentColor" />
  <circle cx="50" cy="70" r="2.2" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    color: #ecd296;
    fill: var(--patience-back, light-dark(#8e2433, #742330));
  }
  .paper {
    fill: var(--patience-paper, light-dark(#fffefa, #f1ede2));
    stroke: #0005;
    stroke-width: 0.8;
  }
  .lattice {
    fill: currentColor;
    opacity: 0.3;
  }
  .rule {
    fill: none;
    stroke: currentColor;
    stroke-width: 0.7;
  }
</style>
