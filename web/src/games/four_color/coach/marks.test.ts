import { expect, it } from 'vitest'
import { GOLD } from '@/shared/cards/cards'
import { marksOf } from './marks'

const NONE = { hand: [], offered: false, dead: [], laidDown: [] }

it.each([
  ['play', 'lone', { card: 'WA', gone: 0 }, { hand: ['WA'] }],
  ['play', 'lone', { card: 'WA', gone: 2 }, { hand: ['WA'], dead: ['WA'], laidDown: ['WA'] }],
  ['play', 'safer', { card: 'J2', risky: 'GP', dead: 1 }, { hand: ['J2', 'GP'], dead: GOLD }],
  ['play', 'hold_out', { card: null, discard: 'WA' }, { hand: ['WA'] }],
  [
    'chi',
    'nearer',
    { card: 'RC', held: ['RR', 'RH'], discard: 'WA' },
    { hand: ['RR', 'RH', 'WA'], offered: true },
  ],
  ['kai', 'kai', { card: 'RC', held: [] }, { offered: true, laidDown: ['RC'] }],
  ['hu', 'win', { card: null }, {}],
])('%s for %s with %j marks what it speaks of', (action_type, reason, details, marked) => {
  expect(marksOf({ action: { action_type }, reason, details })).toEqual({ ...NONE, ...marked })
})
