import type { Pair } from '../../types'
import { wordsOf } from '../deck'

/**
 * A spreadsheet would run these, also after a semicolon, where some start a cell. The reader of
 * decks takes the added `'` off again.
 */
const FORMULA = /(^|;)(?=['" ]*[=+\-@＝＋－＠])/g

const cell = (text: string) => `"${text.replace(FORMULA, "$1'").replace(/"/g, '""')}"`

/** The BOM tells Excel that it is UTF-8; the header keeps a first pair from being taken for one. */
export function toCsv(pairs: readonly Pair[]): string {
  const lines = ['front,back', ...pairs.map((pair) => pair.map(wordsOf).map(cell).join(','))]
  return `\ufeff${lines.join('\r\n')}\r\n`
}
