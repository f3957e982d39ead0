import { expect, it } from 'vitest'
import type { Action, View } from '../types'
import { movesBefore, stepAt, talksAfter } from './script'

const DRAW: Action = { action_type: 'draw', action_data: {} }
const CHI: Action = { action_type: 'chi', action_data: { cards: ['GR', 'GH'] } }

const viewWith = (held: number, legal_actions: Action[], more: object = { last_move: {} }) =>
  ({ seat: 0, hand: Array(held).fill('YA'), legal_actions, result: null, ...more }) as View

it('talks before the first discard, and then asks for it', () => {
  const discard: Action = { action_type: 'play', action_data: { card: 'YA' } }
  const dealt = viewWith(21, [discard], { last_move: null })
  expect(stepAt(dealt, talksAfter(stepAt(dealt, 0, false)), false).name).toBe('colours')
  expect(stepAt(dealt, 8, false).task).toEqual({ kind: 'move', action: discard })
})

it('teaches 吃 where a flip is legal too', () => {
  expect(stepAt(viewWith(20, [DRAW]), 8, false).name).toBe('flip')
  expect(stepAt(viewWith(20, [CHI, DRAW]), 8, false).name).toBe('chi')
})

it('offers a fresh start at a table that has left the script, or has ended', () => {
  expect(stepAt(viewWith(17, [DRAW]), 8, false).task.kind).toBe('restart')
  expect(stepAt(viewWith(20, []), 8, true).task.kind).toBe('restart')
})

it('stays at its last step after the win', () => {
  expect(stepAt(viewWith(10, [], { result: { winner: 0 } }), 99, true).name).toBe('finish')
})

it('knows the moves that have led to a position', () => {
  const made = (view: View) => movesBefore(view).map(({ action_type }) => action_type)
  expect(made(viewWith(21, []))).toEqual([])
  expect(made(viewWith(20, [CHI, DRAW]))).toEqual(['play', 'draw', 'pass'])
  expect(made(viewWith(17, []))).toEqual(['play', 'draw', 'pass', 'chi', 'play'])
  expect(made(viewWith(10, [], { result: { winner: 0 } }))).toHaveLength(10)
})
