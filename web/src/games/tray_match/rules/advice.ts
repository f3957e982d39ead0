/** Hints, which say what the solver found: a win, that there is none, or nothing in time. */
import type { Wire } from '@/shared/api/types'
import type { PowerUp } from '../types'
import { bestGuess } from './best-guess'
import { moveOut, trayIsFull, undo, usablePowerUps } from './reducer'
import { puzzleOf, type State } from './state'
import { pickAction, plainAction } from './view'

/** Steps of search for the position itself. As many again are shared by the ways out of it. */
export const BUDGET = 400_000
export const MOST_UNDOS_TRIED = 5

/** A first power-up, and where it and any more undos lead. */
type WayOut = [first: PowerUp, after: State]

export function advise(state: State, budget = BUDGET): Wire['Advice'] {
  const solution = puzzleOf(state).solve(budget)
  const advice = (action: Wire['Advice']['action'], saves: boolean) => ({
    action,
    reason: solution.verdict,
    details: { saves },
  })
  if (solution.verdict === 'win') return advice(pickAction(solution.firstPick), true)
  const rescue = savingPowerUp(state, budget)
  if (rescue) return advice(plainAction(rescue), true)
  if (solution.verdict === 'unknown' && !trayIsFull(state)) {
    return advice(pickAction(bestGuess(state)), false)
  }
  const usable = usablePowerUps(state)
  const fallback = usable.includes('move_out') ? 'move_out' : (usable[0] ?? 'give_up')
  return advice(plainAction(fallback), false)
}

/** A power-up from which a win is proved. A shuffle always has one, so it is kept for last. */
function savingPowerUp(state: State, budget: number): PowerUp | undefined {
  const ways = waysOut(state)
  const share = Math.floor(budget / ways.length)
  const orAtOnce: WayOut[] = [['shuffle', state], ...ways]
  const way =
    ways.find(([, after]) => puzzleOf(after).solve(share).verdict === 'win') ??
    orAtOnce.find(([, after]) => usablePowerUps(after).includes('shuffle'))
  return way?.[0]
}

function waysOut(state: State): WayOut[] {
  const ways: WayOut[] = []
  const undos = Math.min(MOST_UNDOS_TRIED, state.picks.length, state.power_ups.undo)
  for (let earlier = state; ways.length < undos;) ways.push(['undo', (earlier = undo(earlier))])
  if (usablePowerUps(state).includes('move_out')) ways.push(['move_out', moveOut(state)])
  return ways
}
