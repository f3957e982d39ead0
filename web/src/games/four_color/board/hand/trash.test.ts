import { expect, it } from 'vitest'
import { parseCards } from '@/shared/cards/cards'
import { trashIn } from './trash'

/** Stacks are parted by bars, and a card's id is its place in the text. */
function trashOf(text: string, owed = 0) {
  let id = 0
  const stacks = text.split(' | ').map((cards) => ({
    isLoose: false,
    cards: parseCards(cards).map((card) => ({ id: id++, card })),
  }))
  return trashIn(stacks, { owed }).sort()
}

it('takes the twin that lies apart from its run, wherever it was dragged', () => {
  expect(trashOf('RR RH RC | RR')).toEqual([3])
  expect(trashOf('RR | RR RH RC')).toEqual([0])
})

it('sees a group whose cards lie in different stacks', () => {
  expect(trashOf('RR WA | RH YK | RC')).toEqual([1])
})

it('borrows no card from a locked 坎', () => {
  expect(trashOf('RR RR RR | RH RC', 1)).toEqual([3, 4])
})
