import { readonly, ref } from 'vue'

/** Work that a tap starts. Until it is done, more taps are ignored. */
export function useTask<Args extends unknown[]>(work: (...args: Args) => unknown) {
  const isRunning = ref(false)

  async function run(...args: Args): Promise<void> {
    if (isRunning.value) return
    isRunning.value = true
    try {
      await work(...args)
    } finally {
      isRunning.value = false
    }
  }

  return { run, isRunning: readonly(isRunning) }
}

/** Gives a function that runs each piece of work once those before it have ended. */
export function createWorkQueue() {
  let last: Promise<unknown> = Promise.resolve()
  return <Result>(work: () => Result | Promise<Result>): Promise<Result> => {
    const done = last.then(work)
    last = done.catch(() => undefined)
    return done
  }
}
