import { describe, expect, it } from 'vitest'
import { ApiError } from '@/shared/api/http'
import { errorKey, i18n, loadLanguage } from '@/shared/i18n'
import { LANGUAGES, matchLanguage, type Language } from '@/shared/i18n/languages'

const sources = import.meta.glob<string>(['../**/*.{ts,vue}', '!../**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** Each message's key, with the names of its placeholders. */
async function outline(language: Language): Promise<Record<string, string[]>> {
  const flatten = (node: object, prefix: string): [string, string[]][] =>
    Object.entries(node).flatMap(([key, value]) =>
      typeof value === 'string'
        ? [[prefix + key, [...new Set(value.match(/{\w+}/g))].sort()]]
        : flatten(value, `${prefix}${key}.`),
    )
  await loadLanguage(language)
  return Object.fromEntries(flatten(i18n.global.getLocaleMessage(language), ''))
}

/** A language rewords a game's message for a rule set only if it needs to. */
function withoutRewordings(messages: Record<string, string[]>): Record<string, string[]> {
  const isRewording = ([key, placeholders]: [string, string[]]) => {
    const [, game, rest] = /^(\w+)\.sets\.\w+\.(.+)/.exec(key) ?? []
    return rest !== 'title' && messages[`${game}.${rest}`]?.join() === placeholders.join()
  }
  return Object.fromEntries(Object.entries(messages).filter((entry) => !isRewording(entry)))
}

describe('messages', () => {
  it.each(LANGUAGES.filter((language) => language !== 'en'))(
    'in %s have the keys and placeholders of the English',
    async (language) => {
      expect(withoutRewordings(await outline(language))).toEqual(
        withoutRewordings(await outline('en')),
      )
    },
  )

  it('exist for every key that the source spells out', async () => {
    const known = await outline('en')
    const used = Object.values(sources).flatMap((source) =>
      [...source.matchAll(/\bt\(\s*'([\w.]+)'/g)].map(([, key]) => key),
    )
    expect(used.length).toBeGreaterThan(50)
    expect(used.filter((key) => !(key in known))).toEqual([])
  })

  it('explain a known refusal, and have a sentence for any other failure', async () => {
    await loadLanguage('en')
    expect(errorKey(new ApiError(409, 'stale_step'))).toBe('errors.stale_step')
    expect(errorKey(new ApiError(418, 'teapot'))).toBe('errors.unknown')
    expect(errorKey(new TypeError())).toBe('errors.unknown')
  })
})

it.each([
  [['zh-CN'], 'zh-Hans'],
  [['zh'], 'zh-Hans'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['zh-tw'], 'zh-Hant'],
  [['zh-Hant-CN'], 'zh-Hant'],
  [['fr', 'ja-JP', 'en'], 'ja'],
  [['vi-VN', 'en'], 'vi'],
  [['vi'], 'vi'],
  [['en-US', 'zh-CN'], 'en'],
  [['fr'], 'en'],
])('a browser that asks for %j gets %s', (tags, language) => {
  expect(matchLanguage(tags)).toBe(language)
})
