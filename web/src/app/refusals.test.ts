import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import english from '../shared/i18n/locales/en.json'

it('has a sentence for every refusal in the manual', () => {
  const manual = readFileSync(new URL('../../../docs/api.md', import.meta.url), 'utf8')
  const rows = manual.match(/^\| [45]\d\d.*$/gm) ?? []
  const codes = rows.flatMap((row) => [...row.matchAll(/`([a-z_]+)`/g)].map(([, code]) => code))
  expect(codes).toContain('table_full')
  expect(Object.keys(english.errors)).toEqual(expect.arrayContaining(codes))
})
