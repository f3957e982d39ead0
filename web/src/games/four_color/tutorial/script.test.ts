// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest'
import { i18n, loadLanguage } from '@/shared/i18n'
import type { Action, View } from '../types'
import { movesBefore } from './lesson-table'
import { LESSONS } from './lessons'
import { lessonKey, movesOf, shareDone, stepAt, talksAfter } from './script'

const [BASICS] = LESSONS
const DRAW: Action = { action_type: 'draw', action_data: {} }
const CHI: Action = { action_type: 'chi', action_data: { cards: ['GR', 'GH'] } }
const WON = { result: { winner: 0 } }

const viewWith = (legal_actions: Action[], more: object = {}) =>
  ({ seat: 0, legal_actions, result: null, ...more }) as View

describe.each(LESSONS)('the lesson $name', (lesson) => {
  it('goes through each of its steps in turn, and its progress only rises', () => {
    const place = { moves: 0, talks: 0 }
    const shares = lesson.steps.map((step) => {
      const next = movesOf(lesson)[place.moves]
      expect(stepAt(lesson, place, next ? viewWith([next.action]) : viewWith([], WON))).toBe(step)
      const share = shareDone(lesson, place)
      if (step.kind === 'move') place.moves++
      else place.talks = talksAfter(lesson, step)
      return share
    })
    expect(shares).toEqual(shares.map((_, index) => index / (shares.length - 1)))
  })

  it('has words for all that it says, and no others', async () => {
    await loadLanguage('en')
    const said = lesson.steps.flatMap((step) => [step.name, 'watch' in step ? step.watch : []])
    const words = i18n.global.tm(lessonKey(lesson, 'steps')) as Record<string, object>
    expect(new Set(Object.keys(words))).toEqual(new Set(said.flat()))
    expect(Object.keys(words).filter((name) => 'hint' in words[name])).toEqual(
      lesson.steps.filter(({ kind }) => kind === 'reckon').map(({ name }) => name),
    )
  })
})

it('has something to say while the others play, or else keeps the words of the move', () => {
  const watching = (moves: number) => stepAt(BASICS, { moves, talks: 8 }, viewWith([]))
  expect(watching(1)).toMatchObject({ name: 'watchTurns', kind: 'watch' })
  expect(watching(2)).toMatchObject({ name: 'flip', kind: 'watch' })
})

it('offers a fresh start in a round that has left the script, or that another seat has won', () => {
  const place = { moves: 5, talks: 8 }
  expect(stepAt(BASICS, place, viewWith([DRAW])).kind).toBe('restart')
  expect(stepAt(BASICS, place, viewWith([], { result: { winner: 2 } })).kind).toBe('restart')
})

it('skips the talk before a move that is made, and stays at its last step', () => {
  expect(stepAt(BASICS, { moves: 1, talks: 0 }, viewWith([DRAW])).name).toBe('flip')
  expect(stepAt(BASICS, { moves: 10, talks: 99 }, viewWith([], WON)).name).toBe('finish')
})

it('knows the moves that have led to a position at a table', () => {
  const made = (held: number, legal: Action[], more = {}) =>
    movesBefore(BASICS, viewWith(legal, { hand: Array(held).fill('YA'), ...more })).map(
      ({ action_type }) => action_type,
    )
  expect(made(21, [])).toEqual([])
  expect(made(20, [CHI, DRAW])).toEqual(['play', 'draw', 'pass'])
  expect(made(17, [])).toEqual(['play', 'draw', 'pass', 'chi', 'play'])
  expect(made(10, [], WON)).toHaveLength(10)
})
