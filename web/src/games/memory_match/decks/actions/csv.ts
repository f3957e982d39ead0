import type { Pair } from '../../types'
import { wordsOf } from '../deck'

/** A spreadsheet would run these. The reader of decks takes the added `'` off again. */
const FORMULA = /^'*[=+\-@＝＋－＠]/

const cell = (text: string) => `"${FORMULA.test(text) ? "'" : ''}${text.replace(/"/g, '""')}"`

/** The BOM tells Excel that it is UTF-8; the header keeps a first pair from being taken for one. */
export function toCsv(pairs: readonly Pair[]): string {
  const lines = ['front,back', ...pairs.map((pair) => pair.map(wordsOf).map(cell).join(','))]
  return `\ufeff${lines.join('\r\n')}\r\n`
}
