import { describe, expect, it } from 'vitest'
import { parseCards } from '@/shared/cards/cards'
import { DIRECTIONS, limitBrokenBy, moved, placeToward, type Direction } from './moves'
import { savedStacks } from './saved'
import { arrange, cardsIn, heldIn, sorted, type Stack } from './stacks'

/** The ids count up from the first card. */
function stacksOf(text: string): Stack[] {
  let id = 0
  return text.split('|').map((stack) => ({
    isLoose: false,
    cards: (stack ? parseCards(stack) : []).map((card) => ({ id: id++, card })),
  }))
}

const spell = (stacks: Stack[]) => stacks.map((stack) => cardsIn([stack]).join(' ')).join('|')

function* journey(text: string, id: number, direction: Direction) {
  let stacks = stacksOf(text)
  for (let place; (place = placeToward(stacks, id, direction));) {
    yield spell((stacks = moved(stacks, id, place)))
  }
}

describe('moving a card', () => {
  it('puts it at a depth or in a gap, and closes up empty stacks', () => {
    const stacks = stacksOf('RK||GE GA|WA')
    expect(spell(moved(stacks, 0, { stack: 2, depth: 1 }))).toBe('GE RK GA|WA')
    expect(spell(moved(stacks, 2, { stack: 1, depth: 0 }))).toBe('RK|GA|GE|WA')
    expect(spell(moved(stacks, 1, { gap: 4 }))).toBe('RK|GA|WA|GE')
  })

  it('lets a card that is alone start a new stack in a hand of eight', () => {
    const stacks = stacksOf('RK RA RE RR|GK|GA|GE|WK|WA|WE|YA')
    expect(limitBrokenBy(moved(stacks, 0, { gap: 8 }))).toBe('tooMany')
    expect(limitBrokenBy(moved(stacks, 4, { gap: 8 }))).toBeUndefined()
    expect(limitBrokenBy(moved(stacks, 4, { stack: 0, depth: 0 }))).toBe('tooDeep')
    expect(limitBrokenBy(moved(stacks, 3, { stack: 0, depth: 0 }))).toBeUndefined()
  })

  it('steps through gaps and stacks, and over a full one', () => {
    expect([...journey('RK RA|GE GE GE GE|WA', 0, 'right')]).toEqual([
      'RA|RK|GE GE GE GE|WA',
      'RA|GE GE GE GE|RK|WA',
      'RA|GE GE GE GE|WA RK',
      'RA|GE GE GE GE|WA|RK',
    ])
    expect([...journey('RK||WA', 1, 'left')]).toEqual(['RK WA', 'WA|RK'])
    expect([...journey('RK RA RE', 2, 'up')]).toEqual(['RK RE RA', 'RE RK RA'])
    expect([...journey('RK RA RE', 1, 'down')]).toEqual(['RK RE RA'])
  })

  it('keeps every card and both limits, whatever the player does, and can be sorted again', () => {
    const dealt = arrange(
      parseCards('RK RA RE YR YH YC GE GE GE YP RP GP WP WA WA J2 GK YA RH GC WR'),
    )
    const byId = (stacks: Stack[]) => heldIn(stacks).sort((a, b) => a.id - b.id)
    let [stacks, state] = [dealt, 1]
    const below = (limit: number) => (state = (state * 48271) % 2147483647) % limit
    for (let step = 0; step < 2000; step++) {
      const id = below(21)
      const place = placeToward(stacks, id, DIRECTIONS[below(4)])
      if (place) stacks = moved(stacks, id, place)
      expect(limitBrokenBy(stacks)).toBeUndefined()
    }
    expect(spell(stacks)).not.toBe(spell(dealt))
    expect(spell(sorted(stacks))).toBe(spell(dealt))
    expect([byId(stacks), byId(sorted(stacks))]).toEqual([byId(dealt), byId(dealt)])
  })
})

describe('a saved arrangement', () => {
  const stacks = stacksOf('RK|GE')

  it('belongs to one round and seat, and makes way for the next at its table', () => {
    savedStacks('a', 1, 0).save(stacks)
    savedStacks('b', 1, 0).save(stacks)
    expect(savedStacks('a', 1, 1).load()).toBeUndefined()
    savedStacks('a', 2, 0).save(stacks)
    expect(savedStacks('a', 1, 0).load()).toBeUndefined()
    savedStacks('a', 2, 0).clear()
    expect(savedStacks('a', 2, 0).load()).toBeUndefined()
    expect(savedStacks('b', 1, 0).load()).toEqual(stacks)
  })

  it.each([7, [null], [{}], [...stacks, ...stacks], stacksOf('RK RK RK RK GE')].map((a) => [a]))(
    'is ignored if it is damaged: %j',
    (damaged) => {
      savedStacks('c', 1, 0).save(damaged as Stack[])
      expect(savedStacks('c', 1, 0).load()).toBeUndefined()
    },
  )
})
