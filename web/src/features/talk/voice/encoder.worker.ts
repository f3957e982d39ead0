/** Turns samples into MP3 as they come, so that a clip is ready as soon as its speaker stops. */
import { Mp3Encoder } from '@breezystack/lamejs'

/** Enough for speech. The longest clip is then 120 kB. */
const KILOBITS_A_SECOND = 32

let encoder: Mp3Encoder | undefined
const parts: Uint8Array[] = []

const toInteger = (sample: number) => Math.max(-1, Math.min(1, sample)) * 0x7fff

/** First the sample rate, then blocks of samples, and null at the end. */
onmessage = ({ data }: MessageEvent<number | Float32Array | null>) => {
  if (typeof data === 'number') encoder = new Mp3Encoder(1, data, KILOBITS_A_SECOND)
  else if (encoder && data) parts.push(encoder.encodeBuffer(Int16Array.from(data, toInteger)))
  else if (encoder) postMessage(new Blob([...parts, encoder.flush()] as BlobPart[]))
}
