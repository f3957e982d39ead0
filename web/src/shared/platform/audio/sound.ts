type Note = [hertz: number, startsAt: number, lasts: number]

/** Notes of one pentatonic scale, so that sounds which overlap still agree. */
const SOUNDS = {
  card: [[196, 0, 0.07]],
  turn: [[784, 0, 0.25]],
  miss: [
    [330, 0, 0.12],
    [262, 0.1, 0.2],
  ],
  claim: [
    [523, 0, 0.12],
    [659, 0.08, 0.22],
  ],
  win: [
    [523, 0, 0.3],
    [659, 0.1, 0.3],
    [784, 0.2, 0.3],
    [1047, 0.3, 0.7],
  ],
} satisfies Record<string, Note[]>

export type Sound = keyof typeof SOUNDS

let context: AudioContext | undefined

// Browsers let sound start only from a gesture, and iOS suspends it again after a call.
for (const gesture of ['click', 'keydown']) {
  addEventListener(gesture, () => {
    const Context = window.AudioContext ?? window.webkitAudioContext
    context ??= Context && new Context()
    if (context && context.state !== 'running') context.resume().catch(() => undefined)
  })
}

export function playSound(sound: Sound): void {
  if (context?.state !== 'running') return
  for (const [hertz, startsAt, lasts] of SOUNDS[sound]) {
    const start = context.currentTime + startsAt
    const tone = context.createOscillator()
    const volume = context.createGain()
    tone.type = 'triangle'
    tone.frequency.value = hertz
    volume.gain.setValueAtTime(0.18, start)
    volume.gain.exponentialRampToValueAtTime(0.001, start + lasts)
    tone.connect(volume).connect(context.destination)
    tone.start(start)
    tone.stop(start + lasts)
  }
}

export function vibrate(): void {
  // Before the first gesture Chrome refuses, and says so in the console.
  if (context && 'vibrate' in navigator) navigator.vibrate(40)
}
