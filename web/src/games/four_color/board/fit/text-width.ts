/** Roughly how many ems wide a text is, so that CSS can size it to the room there is. */
export const emsOf = (text: string) =>
  [...text].reduce((ems, letter) => ems + (letter < '\u2e80' ? 0.53 : 1), 0)
