import { describe, expect, it } from 'vitest'
import { COLORS, GOLD, parseCards, RANKS, sortCards, without } from '@/shared/cards/cards'
import { arrange, cardsIn, follow, MAX_DEPTH, MAX_STACKS, type Stack } from './stacks'
import type { Card } from '../../types'

const spell = (stacks: Stack[]) => stacks.map((stack) => cardsIn([stack]).join(' '))
const arranged = (text: string) => spell(arrange(parseCards(text)))

function* randomHands(count: number): Generator<Card[]> {
  const faces = COLORS.flatMap((color) => RANKS.map((rank): Card => `${color}${rank}`))
  let state = 1
  const below = (limit: number) => (state = (state * 48271) % 2147483647) % limit
  for (let dealt = 0; dealt < count; dealt++) {
    const deck = [...faces, ...faces, ...faces, ...faces, ...GOLD]
    yield Array.from({ length: 21 }, () => deck.splice(below(deck.length), 1)).flat()
  }
}

describe('arranging a hand', () => {
  it('gives each group a stack, and puts loose cards last', () => {
    expect(arranged('WH GE RE GE RK YP RA J2 RP GK GP')).toEqual([
      'YP RP GP',
      'RK RA RE',
      'GE GE',
      'GK J2',
      'WH',
    ])
  })

  it('leaves as few cards loose as it can', () => {
    expect(arranged('RR RR RR RH RC')).toEqual(['RR RH RC', 'RR RR'])
  })

  it('keeps three alike together when a run would gain nothing', () => {
    expect(arranged('YP YP YP RP RP RP GP GP GP')).toEqual(['YP YP YP', 'RP RP RP', 'GP GP GP'])
  })

  it('doubles up pairs when there are too many for a stack each', () => {
    const stacks = arranged('YA YA YR YR RA RA RR RR GA GA GR GR WA WA WR WR YH YH RH RH WC')
    expect(stacks).toHaveLength(MAX_STACKS)
    expect(stacks.at(-1)).toBe('WC')
  })

  it.each([{}, { soldierPairs: false, kanOfGenerals: false }, { owed: 1 }])(
    'fits any hand on a small phone, each card once: %j',
    (rules) => {
      for (const hand of randomHands(2000)) {
        const stacks = arrange(hand, rules)
        expect(sortCards(cardsIn(stacks))).toEqual(sortCards(hand))
        expect(stacks.length).toBeLessThanOrEqual(MAX_STACKS)
        expect(Math.max(...stacks.map(({ cards }) => cards.length))).toBeLessThanOrEqual(MAX_DEPTH)
      }
    },
  )
})

describe('following a hand as cards leave it', () => {
  const hand = parseCards('RR RH RC RR RR GE GE WA')
  const stacks = arrange(hand)
  const after = (gone: string, playedId?: number) =>
    spell(follow(stacks, without(hand, parseCards(gone)), playedId))

  it('keeps the place of an emptied stack', () => {
    expect(after('GE GE')).toEqual(['RR RH RC', 'RR RR', '', 'WA'])
  })

  it('takes a claim from the stack that held all of it', () => {
    expect(after('RR RH')).toEqual(['RC', 'RR RR', 'GE GE', 'WA'])
    expect(after('RR RR')).toEqual(['RR RH RC', '', 'GE GE', 'WA'])
  })

  it('takes the very twin that was played', () => {
    expect(after('RR', stacks[0].cards[0].id)).toEqual(['RH RC', 'RR RR', 'GE GE', 'WA'])
  })

  it('puts a card that comes at the loose end, where there is room', () => {
    expect(spell(follow(stacks, [...hand, 'GE']))).toEqual([...spell(stacks), 'GE'])
    const full = parseCards('YA YA YR YR RA RA RR RR GA GA GR GR WA WA WC')
    expect(spell(follow(arrange(full), [...full, 'YA'])).slice(6)).toEqual(['WA WA', 'WC YA'])
  })

  it('starts afresh for a hand that the stacks never held', () => {
    expect(spell(follow(stacks, parseCards('YA YA')))).toEqual(['YA YA'])
  })
})
