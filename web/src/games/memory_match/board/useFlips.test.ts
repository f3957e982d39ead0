import { expect, it } from 'vitest'
import { effectScope, nextTick } from 'vue'
import type { View } from '../types'
import { viewOf } from './sample-view'
import { useFlips } from './useFlips'

function boardAt(view: View) {
  const sent: unknown[] = []
  const scope = effectScope()
  let settle: (isTaken: boolean) => void
  const flips = scope.run(() =>
    useFlips(
      () => view,
      ({ action_data }) => {
        sent.push(...Object.values(action_data))
        return new Promise((resolve) => (settle = resolve))
      },
    ),
  )
  return {
    sent,
    scope,
    tap: (...ids: number[]) => ids.forEach((id) => flips?.tap(id)),
    show: (next: View) => (view = next),
    async answer(isTaken = true) {
      settle(isTaken)
      await nextTick()
    },
  }
}

it('sends taps in turn for as long as they match, and drops those behind a mismatch', async () => {
  const board = boardAt(viewOf('......'))
  board.tap(0, 0, 1, 2, 3, 4)
  expect(board.sent).toEqual([0])
  for (const row of ['A.....', 'aa....', 'aaB...', 'aaBC..']) {
    board.show(viewOf(row, { mismatch: row === 'aaBC..' }))
    await board.answer()
  }
  board.show(viewOf('aa....'))
  board.tap(5)
  expect(board.sent).toEqual([0, 1, 2, 3, 5])
})

it('counts a card once between its snapshot and its answer', async () => {
  const board = boardAt(viewOf('......', { max_face_up_count: 3 }))
  board.tap(0)
  board.show(viewOf('A.....', { max_face_up_count: 3 }))
  board.tap(0, 1, 2)
  for (let count = 0; count < 3; count++) await board.answer()
  expect(board.sent).toEqual([0, 1, 2])
})

it('takes no tap during a mismatch', () => {
  const board = boardAt(viewOf('AB..', { mismatch: true }))
  board.tap(2)
  expect(board.sent).toEqual([])
})

it('forgets the move after a refusal, and takes the next tap', async () => {
  const board = boardAt(viewOf('....'))
  board.tap(0, 1)
  await board.answer(false)
  board.tap(2)
  expect(board.sent).toEqual([0, 2])
})

it('sends nothing more once its round has gone', async () => {
  const board = boardAt(viewOf('....'))
  board.tap(0, 1)
  board.scope.stop()
  await board.answer()
  expect(board.sent).toEqual([0])
})
