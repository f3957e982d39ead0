/** Lets the copy's downloads give way to what a page is waiting for. */

/** Longer than a round trip on a slow link, so that a chain of requests is not broken into. */
const LULL_MS = 600
/** A page that never stops asking must still get its copy. */
const MOST_WAIT_MS = 3000

let lastRequestAt = -Infinity

export const noteRequest = () => void (lastRequestAt = performance.now())

export async function awaitLull(): Promise<void> {
  const deadline = performance.now() + MOST_WAIT_MS
  const left = () => Math.min(lastRequestAt + LULL_MS, deadline) - performance.now()
  while (left() > 0) await new Promise((resolve) => setTimeout(resolve, left()))
}
