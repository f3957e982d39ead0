import type { RulesWorker } from '../solo/rules'
import { IllegalAction, InvalidConfig, OutOfTurn } from './errors'
import type { Answer, Question } from './worker-messages'

const REFUSALS: Record<string, new (message: string) => Error> = {
  InvalidConfig,
  IllegalAction,
  OutOfTurn,
}

/** The worker's script could not be fetched or run. The next question starts it again. */
export class WorkerFailed extends Error {
  override name = 'WorkerFailed'
}

/** A `SoloGame`'s `worker`. The worker is never ended, so it outlasts the network. */
export function sharedWorker<State>(Script: new () => Worker): () => RulesWorker<State> {
  let running: Worker | undefined
  /** A worker answers in the order in which it was asked. */
  const waiting: { resolve(value: unknown): void; reject(error: Error): void }[] = []

  function start(): Worker {
    if (running) return running
    const worker = (running = new Script())
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      const asker = waiting.shift()
      if ('value' in data) asker?.resolve(data.value)
      else asker?.reject(new (REFUSALS[data.error] ?? Error)(data.message))
    }
    worker.onerror = () => {
      worker.terminate()
      running = undefined
      for (const asker of waiting.splice(0))
        asker.reject(new WorkerFailed('The rules did not load.'))
    }
    return worker
  }

  const ask = <T>(question: Question<State>) =>
    new Promise<T>((resolve, reject) => {
      // As JSON, because a reactive proxy anywhere in a config could not be cloned.
      start().postMessage(JSON.stringify(question))
      waiting.push({ resolve, reject })
    })

  const client: RulesWorker<State> = {
    prepare: (config, seed) => ask({ ask: 'prepare', config, seed }),
    advice: (state) => ask({ ask: 'advice', state }),
  }
  return () => {
    start()
    return client
  }
}
