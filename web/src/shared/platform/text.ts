/** For a name inside a sentence: right-to-left letters then leave the words around them alone. */
export const isolated = (name: string) => `\u2068${name}\u2069`

/** Only the digits, of which a Chinese or Japanese keyboard may type the full-width kind. */
export const digitsOf = (text: string) => text.normalize('NFKC').replace(/\D/g, '')
