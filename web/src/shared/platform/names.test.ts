import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { isSameName } from './names'

/** Each row spells one name in several ways. The server's tests read the same rows. */
const ROWS: string[][] = JSON.parse(readFileSync('../tests/support/same_names.json', 'utf8'))

it.each(ROWS.map((row) => [row]))('takes %j for one name, and no other for it', (row) => {
  for (const name of row) expect(ROWS.flat().filter((each) => isSameName(name, each))).toEqual(row)
})
