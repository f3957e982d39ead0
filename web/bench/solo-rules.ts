/** The page that `bench/client/solo_rules.py` times: the rules and their workers, with no board. */
import { advance, eventOf, tickOf } from '@/game-kit/engine/referee'
import { Rng } from '@/game-kit/engine/rng'
import type { SoloGame } from '@/game-kit/solo/rules'
import memory from '@/games/memory_match/rules'
import tray from '@/games/tray_match/rules'
import type { Action } from '@/shared/api/types'

const GAMES: Record<string, SoloGame> = { memory_match: memory, tray_match: tray }
const MOVES = 40

/** Milliseconds for each thing done in the first moves of random play, while the board is full. */
async function play(name: string, asked: object, rounds: number) {
  const { rules, worker } = GAMES[name]
  const times: Record<string, number[]> = {}
  async function timed<T>(what: string, work: () => T): Promise<Awaited<T>> {
    const began = performance.now()
    const value = await work()
    ;(times[what] ??= []).push(performance.now() - began)
    return value
  }
  for (let seed = 0; seed < rounds; seed++) {
    const rng = new Rng(seed)
    const config = await timed('deal', () => worker().prepare(asked, seed))
    let state = await timed('init', () => rules.init(config))
    for (let move = 0; move < MOVES && !rules.result(state); move++) {
      if (!rules.mayAct(state)) state = advance(rules, state, tickOf(rules.timers(state)[0]))
      await timed('hint', () => worker().advice(state))
      const { legal_actions } = rules.view(state, 0) as { legal_actions: Action[] }
      const moves = legal_actions.filter(({ action_type }) => action_type !== 'give_up')
      const action = moves[rng.below(moves.length)]
      await timed(action.action_type, () => {
        state = advance(rules, state, eventOf(rules, state, action))
        return rules.view(state, 0)
      })
    }
  }
  return times
}

const startWorkers = () =>
  Promise.all(Object.values(GAMES).map(({ worker }) => worker().prepare({}, 0)))

Object.assign(window, { play, startWorkers })
