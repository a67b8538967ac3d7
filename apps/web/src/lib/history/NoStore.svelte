<script lang="ts"></script>

<p class="panel" role="alert">
  This browser’s storage is unavailable, so games cannot be saved or listed. You can still play.
</p>

<style>
  p {
    padding: 16px;
  }
</style>
