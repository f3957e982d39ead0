/** Features that an old browser lacks and the built client may still name. */
export const ALLOWED = new Set([
  // src/shared/platform/polyfills.ts supplies it.
  'Object.hasOwn',

  // The code looks for them first: ours, Vue's, the router's, the hashes' and the confetti's.
  'AudioContext',
  'AudioWorkletNode',
  'Notification',
  'Notification.permission',
  'Notification.requestPermission',
  'navigator.vibrate',
  'navigator.canShare',
  'navigator.share',
  'trustedTypes',
  'navigation',
  'document.startViewTransition',
  '.startViewTransition()',
  'Uint8Array.fromHex',
  'OffscreenCanvas',
  '.transferControlToOffscreen()',

  // Vue only passes such calls on to the array. TypeScript's `lib` keeps them out of our code.
  '.toReversed()',
  '.toSorted()',
  '.toSpliced()',

  // Our method and Vant's slot have the names of newer attributes.
  '.command()',
  '.loading()',

  // Comforts: the page works and reads the same without them.
  ':focus-visible',
  '-webkit-tap-highlight-color',
  '-webkit-touch-callout',
  'color-scheme',
  'contain',
  'cursor: default',
  'cursor: grabbing',
  'cursor: not-allowed',
  'cursor: pointer',
  'font-family: ui-monospace',
  'line-break: anywhere',
  'overscroll-behavior',
  'resize',
  'text-size-adjust',
  'user-select: all',
])
