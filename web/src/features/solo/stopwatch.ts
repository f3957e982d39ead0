/** It reads in seconds, to the hundredth, and starts stopped. */
export function createStopwatch(seconds: number) {
  let since: number | null = null

  const exactly = () => seconds + (since === null ? 0 : (performance.now() - since) / 1000)

  return {
    read: () => Math.round(exactly() * 100) / 100,
    isRunning: () => since !== null,
    run(isOn: boolean) {
      seconds = exactly()
      since = isOn ? performance.now() : null
    },
    /** Stops it too. */
    set(reading: number) {
      seconds = reading
      since = null
    },
  }
}
