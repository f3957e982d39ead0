/** When two names are the same name. The server's twin is `accounts/names.py`. */

/** A tone that was typed before the circumflex or breve that it belongs above. */
const TONE_FIRST = /([\u0300\u0301\u0303\u0309]+)(\u0302|\u0306)/g
/** The tone of hòa, thúy or qùa, which are also written hoà, thuý and quà. */
const EARLY_TONE =
  /(o(?=.[ae])|u(?=.y)|(?:qu|gi)(?=.[aeiou]))([\u0300\u0301\u0303\u0309\u0323])(.)(?![\u0300-\u036f])/g
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu

const stacked = (text: string) => text.normalize('NFD').replace(TONE_FIRST, '$2$1')

/** The same text, in which a letter and its marks are one character. */
export const composed = (text: string) => stacked(text).normalize('NFC')

/** By way of capitals, so that ß is ss. An Icelandic Ð looks just like Đ. */
const folded = (text: string) =>
  text.normalize('NFKC').toUpperCase().toLowerCase().replace(/ð/g, 'đ')

const nameKey = (name: string) =>
  stacked(folded(name).replace(INVISIBLE, ''))
    .replace(EARLY_TONE, '$1$3$2')
    .replace(/[\s\u2800]+/g, ' ')
    .trim()

export const isSameName = (one = '', other = '') => nameKey(one) === nameKey(other)
