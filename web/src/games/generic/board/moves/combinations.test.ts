import { expect, it } from 'vitest'
import type { Json, JsonObject } from '../../types'
import { combinationsOf, placesOf, prospectsOf, type Combinations } from './combinations'
import { place } from './moves'

const move = (action_type: string, action_data: JsonObject = {}) => ({ action_type, action_data })

it('agrees with a plain search, for every selection from a hand with copies', () => {
  const hand = [7, 3, 7, 4, 9, 5, 7]
  const lists = [[7], [7, 7], [7, 7, 7], [5, 3, 4], [3, 4, 5], [9, 7], [4, 7, 5, 7]]
  const moves = lists.map((cards) => move('play', { cards }))
  const found = combinationsOf(moves, hand) as Combinations
  const count = (cards: number[], card: number) => cards.filter((each) => each === card).length
  const within = (part: number[], whole: number[]) =>
    part.every((card) => count(part, card) <= count(whole, card))

  for (let bits = 0; bits < 2 ** hand.length; bits++) {
    const selected = [...hand.keys()].filter((at) => (bits >> at) & 1).reverse()
    const cards = selected.map((at) => hand[at])
    expect(prospectsOf(found, selected)).toEqual({
      fitting: moves.filter((_, n) => within(cards, lists[n]) && within(lists[n], cards)),
      open: hand.map(
        (card, at) => selected.includes(at) || lists.some((list) => within([...cards, card], list)),
      ),
      isPossible: lists.some((list) => within(cards, list)),
    })
  }
})

it('counts one `card` as a list of one, and leaves as buttons what the hand cannot make', () => {
  const hand: Json[] = [{ rank: 1, suit: 'x' }, 2, '2']
  const both = move('meld', { tiles: [2, { suit: 'x', rank: 1 }] })
  const one = move('drop', { card: '2' })
  const loose = [[2, 2], [8], [], 3].map((cards) => move('take', { cards }))
  const placed = place([both, one, ...loose], { hand, board: null })
  expect(placed.loose).toEqual(loose)
  expect(prospectsOf(placed.combinations as Combinations, [1, 0]).fitting).toEqual([both])
  expect(prospectsOf(placed.combinations as Combinations, [2]).fitting).toEqual([one])
  expect(place([one, ...loose], { hand, board: null }).combinations).toBeNull()
})

it('finds as many copies as a move has, starting with those that are selected', () => {
  const pair = move('play', { cards: [7, 7] })
  const found = combinationsOf([pair], [7, 7, 3, 7]) as Combinations
  expect([placesOf(found, pair, []), placesOf(found, pair, [3, 2])]).toEqual([
    [0, 1],
    [3, 0],
  ])
})
