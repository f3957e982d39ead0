import { expect, it } from 'vitest'
import { InvalidConfig } from '@/game-kit/engine/errors'
import type { Timer } from '@/game-kit/solo/rules'
import * as python from '../../../../tests/python-cases'
import type { View } from '../types'
import { GRIDS } from './config'
import { PERFECT_AVERAGES } from './expected-moves'
import { rules } from './game'
import { THEMES } from './themes'

const cases = python.casesFromPython(rules.name)

it("has Python's themes, grids and averages", () => {
  const sizes = Object.keys(cases.data.averages as object)
  const averages = Object.fromEntries(sizes.map((size) => [size, PERFECT_AVERAGES[+size] ?? []]))
  expect({ themes: THEMES, grids: GRIDS, averages }).toEqual(cases.data)
})

it('prepares or refuses each config as Python does', () => {
  for (const each of cases.configs) python.checkConfig(rules, each)
})

it('plays each round as Python does, step by step', () => {
  for (const round of cases.rounds) python.checkRound(rules, round)
})

it('refuses half a character, and a stored config that has been damaged', () => {
  const config = rules.prepare({}, 1)
  expect(() => rules.prepare({ layout: ['\ud83d', '\ud83d'] }, 1)).toThrow(InvalidConfig)
  expect(() => rules.init({ ...config, layout: null })).toThrow('no layout')
  expect(() => rules.init({ ...config, faces: ['a'] })).toThrow(InvalidConfig)
})

it.runIf(python.IS_USUAL_BATCH)('is given cases of every kind', () => {
  const seen = cases.rounds.flatMap(({ prepared, steps, variants, record }) => {
    const { won } = record.result ?? {}
    const lastTimers = (steps[steps.length - 2]?.timers as Timer[]).map(({ name }) => name)
    const cards = steps.flatMap(({ view }) => (view as View).cards.flatMap(Object.keys))
    return [
      `won ${won}: ${prepared.difficulty}`,
      `won ${won}: ${prepared.theme}`,
      `won ${won}: groups of ${prepared.max_face_up_count}`,
      `won ${won} during ${lastTimers.join(' and ')}.`,
      ...variants,
      ...new Set(cards),
    ]
  })
  const won = [...Object.keys(GRIDS), ...Object.keys(THEMES), 'groups of 3', 'groups of 4']
  // prettier-ignore
  const wanted = [
    ...won.map((kind) => `won true: ${kind}`),
    'won true during time_limit.', 'won false during time_limit.',
    'won false during flip_back and time_limit.',
    '20x20', 'own deck', 'timed', '0 ms', 'picture', 'language',
  ]
  // prettier-ignore
  const refusals = [
    'already up', 'no card', 'only action', 'has an outcome', 'No such timer', 'needs a seat',
    "seat 0's turn", 'round is over', 'seats, but', 'first_player_index', 'or neither',
    'The difficulty', 'has over', 'cannot be dealt', 'different faces', 'no theme', 'a group has',
    'is blank', 'both have', 'the board has', 'has group', "of 'a'", 'languages needs', '$.faces',
  ]
  expect(python.missingFrom(seen, wanted)).toEqual([])
  expect(python.missingFrom(python.refusalsIn(cases), refusals)).toEqual([])
})
