/**
 * The build step behind large type. It adds `--larger` to each size of type that is given in rem,
 * so small print gains the most, and gaps and boxes leave their room to the words.
 */

const TYPE = /^(font|line-height|(--.*-)?font-size)$/
const REM = /[\d.]+rem\b/g
const ONLY_REM = /^[\d.]+rem$/

/** A card's width is the size of its character, unless it is worked out from the room there is. */
export function withLargerType(property: string, value: string): string {
  const isType = TYPE.test(property) || (property === '--card-width' && ONLY_REM.test(value))
  if (!isType || value.includes('--larger')) return value
  return value.replace(REM, 'calc($& + var(--larger))')
}

export const largerType = {
  postcssPlugin: 'larger-type',
  Declaration(declaration: { prop: string; value: string }) {
    declaration.value = withLargerType(declaration.prop, declaration.value)
  },
}
