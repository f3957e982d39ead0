import { expect, it } from 'vitest'
import { parseCards } from '@/shared/cards/cards'
import { STANDARD } from '../house_rules/sample-rule-set'
import { forcedPass, lockOn, positionOf, promptOf } from './turn'
import type { Action, View } from '../types'

const house_rules = { ...STANDARD.rules, keep_generals: true }
const viewWith = (fields: Partial<View>) => ({ seat: 1, house_rules, ...fields }) as View
const declare = (count: number): Action => ({ action_type: 'declare', action_data: { count } })

it.each([[['top', 'bottom']], [['left', 'bottom', 'right']], [['left', 'bottom', 'right', 'top']]])(
  'seat 1 sees the seats at %j',
  (sides) => {
    const view = viewWith({ hand_counts: sides.map(() => 20) })
    expect(sides.map((_, seat) => positionOf(seat, view))).toEqual(sides)
  },
)

it('protects the number of declared 坎, and no particular one', () => {
  const hand = parseCards('GE GE GE WC WC WC RK YA')
  const locks = (owed: number) =>
    parseCards('GE RK YA').map((card) => lockOn(card, viewWith({ hand, owed: [0, owed] })))
  expect(locks(1)).toEqual([undefined, 'general', undefined])
  expect(locks(2)).toEqual(['kan', 'general', undefined])
})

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
