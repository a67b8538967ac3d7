<script lang="ts" module>
  const PATHS = {
    back: 'M14.5 5l-7 7 7 7',
    close: 'M6 6l12 12M18 6L6 18',
    download: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
    flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
    help: 'M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 16.7v.1',
    hint: 'M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0112 0c0 4-3.5 5-3.5 8zM10 20.5h4',
    history: 'M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3.5 2',
    keyboard: 'M3 6.5h18v11H3zM7 10.5h.1M10.3 10.5h.1M13.6 10.5h.1M17 10.5h.1M8 14h8',
    menu: 'M4.5 7h15M4.5 12h15M4.5 17h15',
    new: 'M7 3.5h10A1.5 1.5 0 0118.5 5v14a1.5 1.5 0 01-1.5 1.5H7A1.5 1.5 0 015.5 19V5A1.5 1.5 0 017 3.5M12 9v6M9 12h6',
    next: 'M9.5 5l7 7-7 7',
    pause: 'M9 6v12M15 6v12',
    redo: 'M15.5 5l4.5 4.5-4.5 4.5M20 9.5H9a5 5 0 000 10h4',
    replay: 'M8 5l11 7-11 7z',
    restart: 'M4.5 4.5v5h5M4.8 9.5A7.8 7.8 0 114.8 15',
    review: 'M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.3 15.3L20 20',
    settings:
      'M4 8h8M17 8h3M4 16h3M12 16h8M14.5 5.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M9.5 13.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
    share: 'M12 15V3.5M8 7l4-4 4 4M7.5 11H5v9.5h14V11h-2.5',
    statistics: 'M6 20v-7M12 20V4M18 20V9',
    trash: 'M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13',
    undo: 'M8.5 5L4 9.5 8.5 14M4 9.5h11a5 5 0 010 10h-4',
    upload: 'M12 15.5v-11M7.5 8.5L12 4l4.5 4.5M5 20h14',
  } as const;

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  let { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
