import { expect, it } from 'vitest'
import { LANGUAGES } from '@/shared/i18n/languages'
import { describe, type Pushed } from './wording'

const call: Pushed = {
  kind: 'call',
  topic: 'c1',
  name: '林家',
  by: '$& {time}',
  at: null,
  language: 'en',
}

it('has its own words in each language, with the caller’s name as it is', () => {
  const bodies = LANGUAGES.map((language) => describe({ ...call, language }).body)
  expect(new Set(bodies).size).toBe(LANGUAGES.length)
  for (const body of bodies) expect(body).toContain('$& {time}')
  expect(describe({ ...call, language: 'xx' })).toEqual(describe(call))
})

it('gives the time of an evening by the device’s clock', () => {
  const at = new Date(2030, 0, 6, 19, 30).getTime() / 1000
  const shown = describe({ ...call, kind: 'reminder', at, language: 'zh-Hans' })
  expect([shown.body, shown.path]).toEqual([expect.stringContaining('19:30'), '/c/c1'])
})

it('leads a turn to its table, which may have no name', () => {
  const shown = describe({ ...call, kind: 'turn', topic: 't1', name: '' })
  expect([shown.title, shown.path]).toEqual(['Cardhall', '/t/t1'])
})
