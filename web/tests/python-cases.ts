/** The cases that `tests/support/solo_cases` makes now, and the checks that use them. */
import { execFileSync } from 'node:child_process'
import { isDeepStrictEqual } from 'node:util'
import { expect } from 'vitest'
import type { GameEvent, Json, Seed, SoloRules } from '@/game-kit/solo/rules'
import { advance, eventOf, recordOf, stateAfter, tickOf } from '@/game-kit/engine/referee'

interface Refusal {
  name: string
  says: string
}

export interface ConfigCase {
  asked: unknown
  seed: Seed
  refusal?: Refusal
  prepared: Json
  view: Json
  variants: string[]
}

export interface Step extends Json {
  tried: { event: GameEvent; refusal?: Refusal }[]
}

export interface RoundCase extends ConfigCase {
  steps: Step[]
  record: { events: GameEvent[]; result: Json | null }
  score_change: number
}

export interface Cases {
  data: Json
  configs: ConfigCase[]
  rounds: RoundCase[]
}

/** `make soak` asks for other batches. Only the usual one is sure to cover every kind of case. */
const OTHER_BATCH = process.env.SOLO_CASES_SEED
export const IS_USUAL_BATCH = !OTHER_BATCH

/** `python` is the virtual environment's, as `npm` is. */
export const casesFromPython = <T = Cases>(topic: string): T =>
  JSON.parse(
    execFileSync('python', ['-m', 'support.solo_cases', topic, OTHER_BATCH ?? 'usual'], {
      cwd: '../tests',
      encoding: 'utf8',
      maxBuffer: Infinity,
    }),
  )

/** `expect` alone would take most of the tests' time. */
export function expectSame(actual: unknown, expected: unknown, where: string) {
  if (!isDeepStrictEqual(actual, expected)) expect(actual, where).toStrictEqual(expected)
}

/** The two languages quote and space a value differently. */
const wordsOf = (message: string) => message.toLowerCase().replace(/['" ]/g, '')

function expectFate(attempt: () => unknown, refusal: Refusal | undefined, where: string) {
  let fate: Refusal | undefined
  try {
    attempt()
  } catch (error) {
    const { name, message } = error as Error
    const saysIt = refusal && wordsOf(message).includes(wordsOf(refusal.says))
    fate = { name, says: saysIt ? refusal.says : message }
  }
  expectSame(fate, refusal, where)
}

const nameOf = ({ asked, seed }: ConfigCase) => `${JSON.stringify(asked).slice(0, 200)}, ${seed}`

export function checkConfig<State>(rules: SoloRules<State>, given: ConfigCase) {
  const where = nameOf(given)
  const prepare = () => rules.prepare(given.asked, given.seed)
  if (given.refusal) return expectFate(prepare, given.refusal, where)
  expectSame(prepare(), given.prepared, where)
  const state = rules.init(given.prepared)
  expectSame(rules.view(state, 0), given.view, where)
  expectSame([rules.variant(state), rules.variant(state, true)], given.variants, where)
}

/** So that a rule which changes its state throws. */
function frozen<T>(value: T): T {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value) as object).forEach(frozen)
  return value
}

/** `checkMore` is for what only this game's steps have. */
export function checkRound<State>(
  rules: SoloRules<State>,
  round: RoundCase,
  checkMore?: (state: State, step: Step, where: string) => void,
) {
  checkConfig(rules, round)
  const config = round.prepared
  const events: GameEvent[] = []
  let state = frozen(rules.init(config))
  round.steps.forEach((step, n) => {
    const where = `${nameOf(round)}, step ${n}`
    expectSame(rules.view(state, 0), step.view, where)
    expectSame(
      [rules.mayAct(state), rules.timers(state), rules.result(state), rules.cost(state)],
      [step.may_act, step.timers, step.result, step.cost],
      where,
    )
    // As the worker gets the state.
    if (step.advice) expectSame(rules.advice(JSON.parse(JSON.stringify(state))), step.advice, where)
    for (const { event, refusal } of step.tried) {
      expectFate(() => advance(rules, state, event), refusal, `${where}, ${event.action_type}`)
    }
    checkMore?.(state, step, where)

    const played = round.record.events[n]
    if (!played) return
    const name = String(played.action_data.name)
    const event = played.seat === null ? tickOf({ name }) : eventOf(rules, state, played)
    expectSame(event, played, where)
    events.push(event)
    state = frozen(advance(rules, state, event))
  })
  const where = nameOf(round)
  expectSame(recordOf(rules, config, events, state), round.record, where)
  expectSame(rules.scoreChange(state), round.score_change, where)
  expectSame(stateAfter(rules, config, events), state, where)
}

/** What each refusal in the cases says. */
export const refusalsIn = ({ configs, rounds }: Cases) =>
  [...configs, ...rounds.flatMap(({ steps }) => steps.flatMap(({ tried }) => tried))].flatMap(
    ({ refusal }) => refusal?.says ?? [],
  )

/** Those of `wanted` that no text in `seen` holds. */
export function missingFrom(seen: string[], wanted: string[]): string[] {
  const distinct = [...new Set(seen)]
  return wanted.filter((part) => !distinct.some((text) => text.includes(part)))
}
