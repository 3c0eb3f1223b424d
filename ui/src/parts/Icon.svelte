<script lang="ts" module>
  const PATHS = {
    back: 'M15 5l-7 7 7 7',
    forward: 'M9 5l7 7-7 7',
    check: 'M5 12.5l4.5 4.5 9.5-10',
    plus: 'M12 5v14M5 12h14',
    close: 'M6 6l12 12M18 6L6 18',
    undo: 'M9 14L4 9l5-5M4 9h10.5a5.5 5.5 0 010 11H11',
    copy: 'M9 9h11v11H9zM15 5V4H4v11h1',
    drop: 'M12 4v11M7 10.5l5 5 5-5M4 16v4h16v-4',
    chat: 'M4 20V10a6 6 0 016-6h4a6 6 0 016 6v4a6 6 0 01-6 6zM9 10h6M9 14h4',
    outside: 'M14 4h6v6M20 4l-9 9M18 14v6H4V6h6',
    search: 'M17 10.5a6.5 6.5 0 11-13 0 6.5 6.5 0 0113 0zM15.5 15.5L20 20',
    info: 'M21 12a9 9 0 11-18 0 9 9 0 0118 0zM12 11v5M12 8v.01',
    warning: 'M12 4l9.5 16h-19zM12 10v4M12 17v.01',
    computer: 'M5 5h14v11H5zM2.5 19.5h19',
  };

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.15em;
    height: 1.15em;
    fill: none;
    stroke: currentcolor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
