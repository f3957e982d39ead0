import { expect, it } from 'vitest'
import { effectScope, shallowRef } from 'vue'
import type { View } from '../types'
import { row, viewOf } from './sample-view'
import { useMoves, type Move } from './useMoves'

function boardAt(first: View) {
  const view = shallowRef(first)
  const sent: Move[] = []
  const scope = effectScope()
  let settle: (isTaken: boolean) => void
  const moves = scope.run(() =>
    useMoves(
      () => view.value,
      ({ action_type, action_data }) => {
        sent.push(action_data.tile_id ?? action_type)
        return new Promise((resolve) => (settle = resolve))
      },
    ),
  )
  return {
    view,
    sent,
    scope,
    make: (...all: Move[]) => all.forEach(moves.make),
    tray: () => moves.position.value.tray.map(({ face }) => face ?? '?').join(''),
    async answer(next: View | null) {
      view.value = next ?? view.value
      settle(next !== null)
      await new Promise((resolve) => setTimeout(resolve))
    },
  }
}

it('shows every pick at once, and sends each when the last is answered', async () => {
  const tiles = row('ABAAB')
  const board = boardAt(viewOf(tiles))
  board.make(0, 0, 1, 2, 3)
  expect([board.tray(), board.sent]).toEqual(['B', [0]])
  await board.answer(viewOf(tiles.slice(1), 'A'))
  expect([board.tray(), board.sent]).toEqual(['B', [0, 1]])
})

it('does not count a pick twice between its snapshot and its acknowledgement', () => {
  const tiles = row('AAB')
  const board = boardAt(viewOf(tiles))
  board.make(0, 1)
  board.view.value = viewOf(tiles.slice(1), 'A')
  expect(board.tray()).toBe('AA')
})

it('puts back all that waits once a pick is refused', async () => {
  const board = boardAt(viewOf(row('ABC')))
  board.make(0, 1)
  await board.answer(null)
  expect([board.tray(), board.sent]).toEqual(['', [0]])
})

it('takes no pick into a full tray, unless a power-up is on its way', async () => {
  const tiles = row('DAB')
  const board = boardAt(viewOf(tiles, 'AABBCC'))
  board.make(0, 1, 'undo', 2)
  await board.answer(viewOf(tiles.slice(1), 'AABBCCD', ['undo']))
  await board.answer(viewOf(tiles, 'AABBCC'))
  expect([board.tray(), board.sent]).toEqual(['AACC', [0, 'undo', 2]])
})

it('keeps a tap while an unseen tile may yet make room for it', async () => {
  const [top, under, other] = row('CAB')
  const board = boardAt(
    viewOf([{ ...top, x: 2, layer: 1 }, { ...under, face: null }, other], 'AABBC'),
  )
  board.make(0, 1, 2)
  expect(board.tray()).toBe('AABBCC?')
  await board.answer(viewOf([under, other], 'AABBCC'))
  expect(board.tray()).toBe('CC')
})

it('takes no pick that a shuffle would change, and spends one shuffle on two taps', async () => {
  const board = boardAt(viewOf(row('ABC'), '', ['shuffle']))
  board.make('shuffle', 'shuffle', 0)
  await board.answer(viewOf(row('CAB'), '', ['shuffle']))
  expect([board.tray(), board.sent]).toEqual(['', ['shuffle']])
})

it('sends nothing more once the board is gone', async () => {
  const board = boardAt(viewOf(row('ABC')))
  board.make(0, 1)
  board.scope.stop()
  await board.answer(viewOf(row('ABC')))
  expect(board.sent).toEqual([0])
})
