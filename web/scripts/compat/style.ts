import data, { type Identifier } from '@mdn/browser-compat-data' with { type: 'json' }
import { type AtRule, type Declaration, type Node, parse } from 'postcss'
import { isMissing } from './support.ts'

const { properties, selectors, types, 'at-rules': atRules } = data.css
const lengths = types?.length
const UNITS: [RegExp, Identifier | undefined][] = [
  [/^[dsl]v/, lengths?.viewport_percentage_units_dynamic],
  [/^cq/, lengths?.container_query_length_units],
]

const all = (pattern: RegExp, text: string) =>
  [...text.matchAll(pattern)].map((match) => match[1] ?? '')

const siblings = (declaration: Declaration) =>
  declaration.parent?.nodes.filter((node) => node.type === 'decl') ?? []

const isGuarded = (node?: Node): boolean =>
  !!node && ((node as AtRule).name === 'supports' || isGuarded(node.parent))

/** A browser drops a value that it does not know, but with `var()` it finds out too late. */
const hasFallback = (declaration: Declaration) =>
  siblings(declaration).find(({ prop }) => prop === declaration.prop) !== declaration &&
  !declaration.value.includes('var(')

function* missingInDeclaration(declaration: Declaration): Generator<string> {
  const { prop } = declaration
  const value = declaration.value.replace(/url\(.*?\)|".*?"|--[\w-]+|#\w+/g, '')
  const others = siblings(declaration)
  const isPrefixed = others.some((other) => other.prop === `-webkit-${prop}`)
  const property = properties?.[prop]
  if (isMissing(property, isPrefixed)) {
    yield prop
    return
  }

  const isFlex = others.some((other) => other.prop === 'display' && other.value.endsWith('flex'))
  const isGap = /^(grid-)?(row-|column-)?gap$/.test(prop)
  // `display` may be set in another rule, so a grid says that it is one by writing `grid-gap`.
  if (isGap && (isFlex || !prop.startsWith('grid-'))) {
    if (isMissing(properties?.gap?.flex_context)) yield 'gap outside a grid'
  }

  if (hasFallback(declaration)) return
  for (const word of value.split(/[\s,]+/)) {
    // Grids have always had these values, and MDN dates them from when flexboxes got them.
    const isEdge = /^(align|justify|place)-/.test(prop) && ['start', 'end'].includes(word)
    if (isEdge && !isFlex) continue
    const feature = isEdge ? properties?.['align-content']?.[word] : property?.[word]
    if (isMissing(feature, isPrefixed)) yield `${prop}: ${word}`
  }
  for (const name of all(/([\w-]+)\(/g, value)) {
    if (isMissing(types?.[name] ?? types?.color?.[name] ?? types?.gradient?.[name]))
      yield `${name}()`
  }
  for (const unit of all(/\d([a-z]+)\b/g, value)) {
    if (isMissing(UNITS.find(([start]) => start.test(unit))?.[1] ?? lengths?.[unit])) yield unit
  }
}

function* missingInSelector(selector: string): Generator<string> {
  for (const name of all(/:([a-z][\w-]*)/g, selector)) {
    if (isMissing(selectors?.[name])) yield `:${name}`
  }
  const hasComplexNot = /:not\([^()]*[ ,>+~]/.test(selector)
  if (hasComplexNot && isMissing(selectors?.not?.selector_list)) yield ':not() of several selectors'
}

function* missingInAtRule({ name, params }: AtRule): Generator<string> {
  if (isMissing(atRules?.[name])) yield `@${name}`
  for (const feature of all(/\(([\w-]+)/g, params)) {
    if (isMissing(atRules?.[name]?.[feature])) yield `@${name} (${feature})`
  }
}

/** The missing features that a built style sheet uses with no fallback and no `@supports`. */
export function missingInStyle(code: string): Set<string> {
  const found: string[] = []
  parse(code).walk((node) => {
    if (isGuarded(node)) return
    if (node.type === 'decl') found.push(...missingInDeclaration(node))
    if (node.type === 'rule') found.push(...missingInSelector(node.selector))
    if (node.type === 'atrule') found.push(...missingInAtRule(node))
  })
  return new Set(found)
}
