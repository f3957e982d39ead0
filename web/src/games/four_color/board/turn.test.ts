import { expect, it } from 'vitest'
import { STANDARD } from '../house_rules/sample-rule-set'
import { forcedPass, positionOf, promptOf } from './turn'
import type { Action, View } from '../types'

const house_rules = { ...STANDARD.rules, keep_generals: true }
const viewWith = (fields: Partial<View>) =>
  ({ seat: 1, house_rules, barred: [], ...fields }) as View
const declare = (count: number): Action => ({ action_type: 'declare', action_data: { count } })

it.each([[['top', 'bottom']], [['left', 'bottom', 'right']], [['left', 'bottom', 'right', 'top']]])(
  'seat 1 sees the seats at %j',
  (sides) => {
    const view = viewWith({ hand_counts: sides.map(() => 20) })
    expect(sides.map((_, seat) => positionOf(seat, view))).toEqual(sides)
  },
)

it('declares for a player only if they have no 坎', () => {
  const asked = (...legal_actions: Action[]) =>
    forcedPass(viewWith({ phase: 'declare', legal_actions }))
  expect(asked(declare(0))).toEqual(declare(0))
  expect(asked(declare(0), declare(1))).toBeUndefined()
})

it('says that a flipped general must be taken', () => {
  const view = viewWith({
    phase: 'own',
    offered: { card: 'WK', seat: 1, source: 'flip' },
    legal_actions: [{ action_type: 'chi', action_data: { cards: [] } }],
  })
  expect(promptOf(view, false)).toBe('mustTake')
})

it.each([
  ['mustKai', 'must_kai', ['kai']],
  ['huOrKai', 'must_kai', ['hu', 'kai']],
  ['mustPeng', 'must_peng', ['peng']],
])('says %s when a pass is barred, and answers nothing by itself', (prompt, reason, claims) => {
  const actionOf = (action_type: string) => ({ action_type, action_data: {} }) as Action
  const view = viewWith({
    phase: 'claim',
    legal_actions: claims.map(actionOf),
    barred: [{ action: actionOf('pass'), reason }],
  })
  expect(promptOf(view, false)).toBe(prompt)
  expect(forcedPass(view)).toBeUndefined()
})
