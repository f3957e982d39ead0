<script lang="ts">
const PATHS = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  close: 'm6 6 12 12M18 6 6 18',
  back: 'm14 5-7 7 7 7',
  next: 'm10 5 7 7-7 7',
  hint: 'M9.5 20.5h5M9 17v-1.6a6.2 6.2 0 1 1 6 0V17z',
  noHint: 'M9.5 20.5h5M9 17v-1.6a6.2 6.2 0 1 1 6 0V17zM4 3l16 17',
  tidy: 'M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4',
  book: 'M12 7C10 5 7 5 3.5 5v13c3.5 0 6.5 0 8.5 2 2-2 5-2 8.5-2V5C17 5 14 5 12 7v13',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  eye: 'M2 12c5-8.5 15-8.5 20 0-5 8.5-15 8.5-20 0zm7.5 0a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  chat: 'M4 5h16v11h-9l-4.5 4v-4H4zM8.5 10.5h.01M12 10.5h.01M15.5 10.5h.01',
  microphone: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21',
  send: 'M12 19V5M6 11l6-6 6 6',
  smile:
    'M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0M9 10h.01M15 10h.01M8.5 14c1.5 2.7 5.5 2.7 7 0',
  more: 'M12 5.5v1M12 11.5v1M12 17.5v1',
  video: 'M3 7h12v10H3zM15 11l6-3.5v9L15 13',
  pause: 'M8.5 5v14M15.5 5v14',
  play: 'M7.5 5v14L19 12z',
  forward: 'M4 6v12l8-6zM13 6v12l8-6z',
  history: 'M4.5 13a7.5 7.5 0 1 0 2.3-6.4L4 9.2M4 4v5.2h5.2M12 8.5v4l2.8 1.6',
  download: 'M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14',
  first: 'M6 5v14M18 5l-7 7 7 7',
  previous: 'm14 5-7 7 7 7',
  last: 'M18 5v14M6 5l7 7-7 7',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  robot: 'M5 9h14v10H5zM12 9V5M9.5 13v1.5M14.5 13v1.5M2 13v2.5M22 13v2.5',
  offline: 'M3 9.5a13 13 0 0 1 18 0M6.5 13.5a8 8 0 0 1 11 0M12 18h.01M4 4l16 16',
  clock: 'M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0M12 7v5l3.5 2',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  person: 'M8.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M5 20a7 5.5 0 0 1 14 0',
  people:
    'M6 8.5a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 19.5a6 5 0 0 1 12 0M15.5 5.7a3 3 0 0 1 0 5.6M17.5 15c2.2.8 3.5 2.4 3.5 4.5',
  house: 'M3 11.5 12 4l9 7.5M5.5 9.5V20h13V9.5M10 20v-5.5h4V20',
  bell: 'M4.5 17.5h15L18 15v-4.5a6 6 0 0 0-12 0V15zM10 20.5h4',
  crown: 'M5 18 3.5 7.5l5 4L12 5l3.5 6.5 5-4L19 18z',
  copy: 'M9 9h11v11H9zM15 6V4H4v11h2',
  calculator: 'M5.5 3h13v18h-13zM9 7.5h6M9 12h.01M12 12h.01M15 12h.01M9 16h.01M12 16h.01M15 16h.01',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h3v3h3v3M14 20h2.5M20 14h.01',
  phone: 'M7 3h10v18H7zM11 17.5h2',
  leave: 'M10 4H5v16h5M10 12h10m-4-4 4 4-4 4',
  again: 'M19.5 13a7.5 7.5 0 1 1-2.3-6.4L20 9.2M20 4v5.2h-5.2',
  undo: 'M4.5 9.5H14a5 5 0 0 1 0 10H9M9 4.5l-5 5 5 5',
  shuffle: 'M3 7h2.5c6 0 5 10 11 10H21M3 17h2.5c6 0 5-10 11-10H21m-3-3 3 3-3 3m0 4 3 3-3 3',
  lift: 'M4 14v6h16v-6M12 15.5V4M7.5 8.5 12 4l4.5 4.5',
  flag: 'M6 21V4.5c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0',
  bin: 'M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.3 11v5.5M13.7 11v5.5',
  moon: 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z',
  share: 'M14 5l6 5.5-6 5.5v-3.5c-5 0-8 2-10 6 0-6 3-9.5 10-10z',
  picture: 'M3.5 5h17v14h-17zM3.5 16l5-5 4.5 4.5 2.5-2.5 5 4.5M15.5 9h.01',
  speaker: 'M4 9.5v5h3.5l5 4v-13l-5 4zM16 9.5a4 4 0 0 1 0 5M18.5 7a7.5 7.5 0 0 1 0 10',
  speakerOff: 'M4 9.5v5h3.5l5 4v-13l-5 4zM16 9.5l5 5M21 9.5l-5 5',
  chart: 'M4 20h16M7 16v-5M12 16V5M17 16V9',
  pencil: 'm4 20 1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5',
}

export type IconName = keyof typeof PATHS
</script>

<script setup lang="ts">
defineProps<{ name: IconName }>()
</script>

<template>
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path :d="PATHS[name]" /></svg>
</template>

<style scoped>
.icon {
  flex: none;
  width: 1.35em;
  height: 1.35em;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.8;
  vertical-align: middle;
}
</style>
