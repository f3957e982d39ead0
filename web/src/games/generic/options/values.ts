/** The options that a plug-in declares, and their values in words. */
import { installedGame, wordsOf } from '@/game-kit/catalogue'
import type { Wire } from '@/shared/api/types'
import { i18n } from '@/shared/i18n'
import { humanise, vocabularyOf, type Vocabulary } from '../vocabulary'

export type Option = Wire['Option']
export type Value = Option['default']
export type Values = Record<string, Value>

export const optionsOf = (game: string) => installedGame(game)?.options ?? []

export function isAllowed(option: Option, value: unknown): value is Value {
  if (typeof value !== typeof option.default) return false
  if (option.choices.length > 0) return option.choices.includes(value as string | number)
  if (typeof value !== 'number') return true
  return Number.isInteger(value) && value >= Number(option.least) && value <= Number(option.most)
}

/** A value for each option: that of `config` if it is one that `isKept`, or else the default. */
export function valuesIn(
  options: Option[],
  config: unknown,
  isKept = (option: Option, value: unknown) => typeof value === typeof option.default,
): Values {
  const given = Object(config) as Values
  return Object.fromEntries(
    options.map((option) => [
      option.name,
      isKept(option, given[option.name]) ? (given[option.name] as Value) : option.default,
    ]),
  )
}

export function valueInWords(name: string, value: Value, words: Vocabulary): string {
  const own = words.value(value, name)
  if (own) return own
  if (typeof value === 'boolean') return i18n.global.t(value ? 'generic.on' : 'generic.off')
  return typeof value === 'string' ? humanise(value) : String(value)
}

export function describeOptions(game: string, config: unknown) {
  const words = vocabularyOf(wordsOf(game))
  return Object.entries(valuesIn(optionsOf(game), config)).map(([name, value]) => ({
    name,
    label: words.option(name),
    value: valueInWords(name, value, words),
    note: words.optionNote(name),
  }))
}

export function describeChanges(game: string, before: unknown, after: unknown): string[] {
  const earlier = describeOptions(game, before)
  return describeOptions(game, after).flatMap(({ label, value }, index) => {
    const from = earlier[index]?.value
    return from === value ? [] : i18n.global.t('generic.changed', { label, from, to: value })
  })
}
