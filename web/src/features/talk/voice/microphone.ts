import captureUrl from './capture.worker?worker&url'
import Encoder from './encoder.worker?worker'

export const MOST_SECONDS = 30

export interface Recording {
  /** Lets go of the microphone, and keeps what was heard. */
  stop(): void
  finish(): Promise<Blob>
  discard(): void
}

/** `level` is the loudest of the latest samples, from 0 to 1. */
type Progress = (seconds: number, level: number) => void

/** The key of a sentence that says why this page cannot record, if it cannot. */
export function obstacleToRecording(): string | null {
  if (!isSecureContext) return 'talk.voice.needsHttps'
  return navigator.mediaDevices ? null : 'talk.voice.unsupported'
}

/** Call it from a gesture. It resolves once the person has allowed the microphone. */
export async function record(onProgress: Progress): Promise<Recording> {
  const context = new (window.AudioContext ?? window.webkitAudioContext)()
  const encoder = new Encoder()
  const encoded = new Promise<Blob | null>((resolve) => {
    encoder.onmessage = ({ data }) => resolve(data)
    encoder.onerror = () => resolve(null)
  })
  const mostSamples = MOST_SECONDS * context.sampleRate
  let stream: MediaStream | undefined
  let sampleCount = 0
  let isStopped = false

  function take(block: Float32Array) {
    if (isStopped) return
    const samples = block.slice(0, mostSamples - sampleCount)
    sampleCount += samples.length
    encoder.postMessage(samples)
    if (sampleCount === mostSamples) stop()
    const level = samples.reduce((loudest, each) => Math.max(loudest, Math.abs(each)), 0)
    onProgress(sampleCount / context.sampleRate, level)
  }

  function stop() {
    if (isStopped) return
    isStopped = true
    stream?.getTracks().forEach((track) => track.stop())
    void context.close()
  }

  function discard() {
    stop()
    encoder.terminate()
  }

  async function finish() {
    stop()
    encoder.postMessage(null)
    const clip = await encoded
    encoder.terminate()
    if (!clip) throw new Error('The encoder failed')
    return clip
  }

  try {
    encoder.postMessage(context.sampleRate)
    const capturing = captureNode(context, take)
    capturing.catch(() => undefined) // It is awaited below, unless the microphone is refused.
    stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1 } })
    // A node runs only if it leads to the speakers. This one sends them silence.
    context
      .createMediaStreamSource(stream)
      .connect(await capturing)
      .connect(context.destination)
    // A touch is no gesture until it lifts, but Safari lets a page that is recording start audio.
    context.resume().catch(() => undefined)
  } catch (error) {
    discard()
    throw error
  }
  return { stop, finish, discard }
}

async function captureNode(context: AudioContext, take: (block: Float32Array) => void) {
  if (context.audioWorklet) {
    await context.audioWorklet.addModule(captureUrl)
    const node = new AudioWorkletNode(context, 'capture')
    node.port.onmessage = ({ data }) => take(data)
    return node
  }
  // Before iOS 14.5 there are no worklets.
  const node = context.createScriptProcessor(4096, 1, 1)
  node.onaudioprocess = ({ inputBuffer }) => take(inputBuffer.getChannelData(0))
  return node
}
