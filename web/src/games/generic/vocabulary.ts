/** A plug-in's own words. They are only ever looked up, and never compiled as messages. */
import type { Words } from '@/game-kit/catalogue'

type Section = 'actions' | 'fields' | 'values' | 'options' | 'option_notes' | 'messages'

/** `tricks_won` and `tricksWon` are both "Tricks won". */
export function humanise(name: string): string {
  const words = name
    .replace(/(.)_by_seat$/, '$1')
    .replace(/([a-z\d])([A-Z])(?=[a-z])/g, (_, end, start) => `${end} ${start.toLowerCase()}`)
    .replace(/[_\s]+/g, ' ')
    .trim()
  return words ? words.charAt(0).toUpperCase() + words.slice(1) : name
}

/** `languages` are the game's words, with those that suit the reader best first. */
export function vocabularyOf(languages: Words[]) {
  function find(section: Section, ...keys: string[]): string | undefined {
    for (const words of languages) {
      // Not what every object inherits, since a field may be called `constructor`.
      const found = keys.map((key) => words[section]?.[key]).find((is) => typeof is === 'string')
      if (found) return found
    }
  }

  return {
    action: (type: string) => find('actions', type) ?? humanise(type),
    field: (name: string) => find('fields', name) ?? humanise(name),
    option: (name: string) => find('options', name) ?? humanise(name),
    optionNote: (name: string) => find('option_notes', name),
    message: (key: string) => find('messages', key),
    /** A number means something else in each field, so only a text has a word for all of them. */
    value: (value: string | number | boolean, field: string) =>
      find('values', `${field}.${value}`, ...(typeof value === 'string' ? [value] : [])),
  }
}

export type Vocabulary = ReturnType<typeof vocabularyOf>
