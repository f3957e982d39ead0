import { expect, it } from 'vitest'
import { parseCards } from '@/shared/cards/cards'
import { STANDARD } from '../../house_rules/sample-rule-set'
import type { View } from '../../types'
import { lockOn } from './locks'

const house_rules = { ...STANDARD.rules, keep_generals: true }
const hand = parseCards('GE GE GE WC WC WC RK YA')
const locks = (fields: Partial<View>) =>
  parseCards('GE RK YA').map((card) =>
    lockOn(card, { seat: 1, house_rules, hand, barred: [], ...fields } as View),
  )

it('protects the number of declared 坎, and no particular one', () => {
  expect(locks({ owed: [0, 1] })).toEqual([undefined, 'general', undefined])
  expect(locks({ owed: [0, 2] })).toEqual(['kan', 'general', undefined])
})

it('keeps a card whose discard the server has barred', () => {
  const barred: View['barred'] = [
    { action: { action_type: 'play', action_data: { card: 'YA' } }, reason: 'guard_trash' },
  ]
  expect(locks({ owed: [0, 1], barred })).toEqual([undefined, 'general', 'guard_trash'])
})
