import { expect, it } from 'vitest'
import { reactive } from 'vue'
import type { SoloRules } from '../solo/rules'
import { InvalidConfig, OutOfTurn } from './errors'
import { sharedWorker, WorkerFailed } from './worker-client'
import { answer } from './worker-messages'

const rules = {
  prepare(config: unknown, seed: number) {
    if (seed < 0) throw new InvalidConfig('No such level.')
    return { config, seed }
  },
  mayAct: () => false,
  result: () => ({ won: true }),
} as unknown as SoloRules

function setUp() {
  const network = { isUp: true, fetches: 0 }
  class Script {
    onmessage?: (event: { data: unknown }) => void
    onerror?: () => void
    private readonly hasLoaded = network.isUp

    constructor() {
      network.fetches++
      if (!this.hasLoaded) setTimeout(() => this.onerror?.())
    }

    postMessage(question: string) {
      const data = answer(rules, JSON.parse(question))
      if (this.hasLoaded) setTimeout(() => this.onmessage?.({ data }))
    }

    terminate() {}
  }
  return { network, worker: sharedWorker(Script as unknown as new () => Worker) }
}

it('gives each asker its own answer or refusal, from a worker that outlasts the network', async () => {
  const { network, worker } = setUp()
  worker()
  network.isUp = false
  const answers = await Promise.allSettled([
    worker().prepare(reactive({ level: 1 }), 1),
    worker().prepare({}, -1),
    worker().advice({}),
    worker().prepare({}, 2),
  ])
  expect(answers.map((each) => ('value' in each ? each.value : each.reason))).toStrictEqual([
    { config: { level: 1 }, seed: 1 },
    new InvalidConfig('No such level.'),
    new OutOfTurn('The round is over.'),
    { config: {}, seed: 2 },
  ])
  expect(network.fetches).toBe(1)
})

it('says when its script cannot be fetched, and fetches it again for the next question', async () => {
  const { network, worker } = setUp()
  network.isUp = false
  const client = worker()
  await expect(client.prepare({}, 1)).rejects.toThrow(WorkerFailed)
  network.isUp = true
  expect(await client.prepare({}, 2)).toEqual({ config: {}, seed: 2 })
})
