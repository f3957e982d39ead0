/** An audio worklet that passes the microphone's samples on, in blocks. */
declare class AudioWorkletProcessor {
  readonly port: MessagePort
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void

const BLOCK = 2048

registerProcessor(
  'capture',
  class extends AudioWorkletProcessor {
    private readonly block = new Float32Array(BLOCK)
    private filled = 0

    process(inputs: Float32Array[][]) {
      for (const sample of inputs[0]?.[0] ?? []) {
        this.block[this.filled] = sample
        this.filled = (this.filled + 1) % BLOCK
        if (this.filled === 0) this.port.postMessage(this.block)
      }
      return true
    }
  },
)

export {}
