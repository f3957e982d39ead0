import { expect, it } from 'vitest'
import type { Wire } from '@/shared/api/types'
import * as python from '../../../../tests/python-cases'
import { POWER_UPS } from '../types'
import { advise, BUDGET, MOST_UNDOS_TRIED } from './advice'
import { bestGuess } from './best-guess'
import { rules } from './game'
import { COLORS, GRADES, PICTURES, SHAPES } from './grades'
import { LARGE, SMALL } from './layouts'
import { puzzleOf, type State } from './state'

const cases = python.casesFromPython(rules.name)

it("has Python's grades, faces, shapes and limits on a hint", () => {
  const color_shape = COLORS.flatMap((color) => SHAPES.map((shape) => `${color}-${shape}`))
  expect({
    grades: GRADES,
    faces: { pictures: PICTURES, color_shape },
    shapes: [SMALL, LARGE].map(Object.entries),
    effort: [BUDGET, MOST_UNDOS_TRIED],
  }).toEqual(cases.data)
})

it('prepares or refuses each config as Python does', () => {
  for (const each of cases.configs) python.checkConfig(rules, each)
})

function checkHints(state: State, step: python.Step, where: string) {
  const { budget, advice_within_budget, guess } = step
  const search = step.search as { verdict: string; steps: number } | undefined
  if (typeof budget === 'number')
    python.expectSame(advise(state, budget), advice_within_budget, where)
  if (typeof guess === 'number') python.expectSame(bestGuess(state), guess, where)
  if (!search?.steps || search.verdict === 'unknown') return
  // The search takes just as many steps: one fewer is too few.
  const verdicts = [0, 1].map((fewer) => puzzleOf(state).solve(search.steps - fewer).verdict)
  python.expectSame(verdicts, [search.verdict, 'unknown'], where)
}

it('plays each round as Python does, step by step', () => {
  for (const round of cases.rounds) python.checkRound(rules, round, checkHints)
})

it.runIf(python.IS_USUAL_BATCH)('is given cases of every kind', () => {
  const seen = cases.rounds.flatMap(({ prepared, steps, variants, record: { events, result } }) => {
    const hints = steps.flatMap((step) => {
      const advice = (step.advice ?? step.advice_within_budget) as Wire['Advice'] | undefined
      if (!advice) return []
      const { action, reason, details } = advice
      const effort = step.advice && (step.search as { steps: number }).steps ? 'full search' : ''
      return `${effort}: ${reason}, saves ${details.saves}, ${action.action_type}`
    })
    const actions = events.map(({ action_type }) => action_type)
    return [
      `played ${prepared.difficulty} ${prepared.mode} of ${prepared.tile_count}`,
      `won ${result?.won}: ${prepared.difficulty}`,
      `won ${result?.won}: ${prepared.mode}`,
      `won ${result?.won} by ${actions[actions.length - 1]}`,
      ...actions.map((action) => `won ${result?.won} after ${action}`),
      ...actions.filter((action, n) => actions.indexOf(action) < n).map((name) => `${name} again`),
      ...variants,
      ...hints,
    ]
  })
  const modes = ['pictures', 'color_shape']
  // prettier-ignore
  const wanted = [
    ...Object.entries(GRADES).flatMap(([name, { tile_count }]) =>
      modes.map((mode) => `played ${name} ${mode} of ${tile_count}`)),
    ...[...Object.keys(GRADES), ...modes].map((kind) => `won true: ${kind}`),
    ...POWER_UPS.flatMap((name) => [
      `won true after ${name}`, `won false after ${name}`, `${name} again`, `saves true, ${name}`]),
    'won false by pick', 'won false by give_up', 'tile_count 600', 'capacity', 'match_count',
    'full search: win', 'full search: no_win', 'full search: unknown', 'no_win, saves true', 'unknown, saves true',
    'unknown, saves false, pick', 'saves false, undo', 'saves false, move_out',
    'no_win, saves false, give_up',
  ]
  // prettier-ignore
  const refusals = [
    'is covered', 'tray is full', 'no tile', 'The actions are', 'Only a shuffle', 'lacks its',
    ...POWER_UPS.map((name) => `No ${name} is left`), 'no pick to take', 'no shuffle could',
    'fewer than 3', 'does not have the tiles', "shuffle's line does not win", 'round is over',
    'match_count is', 'cannot hold', 'capacity is at most', 'at most 600', 'Try 9 or 12', 'Try 595.',
    'the deal has', 'overlap', 'do not clear', 'each id', 'its tiles) does not win', '$.deal.tiles',
  ]
  expect(python.missingFrom(seen, wanted)).toEqual([])
  expect(python.missingFrom(python.refusalsIn(cases), refusals)).toEqual([])
})
