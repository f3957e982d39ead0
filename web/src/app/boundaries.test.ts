/** The limits between layers that `.dependency-cruiser.js` cannot see, since they are not imports. */
import { expect, it } from 'vitest'

const sources = import.meta.glob<string>(['/src/**/*.{ts,vue}', '!**/*.{test,d}.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
})
const catalogues = import.meta.glob<object>('/src/**/locales/en.json', {
  import: 'default',
  eager: true,
})

/** `shared`, `game-kit`, `features`, `app`, or one game's folder. */
const layerOf = (path: string) => /^\/src\/(games\/[^/]+|[^/]+)/.exec(path)?.[1] ?? ''

const topics = Object.entries(catalogues).flatMap(([path, messages]) =>
  Object.keys(messages).map((topic) => [topic, layerOf(path)] as const),
)

const mayUse = (user: string, owner: string) =>
  user === owner ||
  owner === 'shared' ||
  (owner === 'game-kit' && user !== 'shared') ||
  (owner === 'features' && user === 'app')

const keysOf = (node: object): string[] =>
  Object.entries(node).flatMap(([key, value]) =>
    typeof value === 'string' ? key : keysOf(value).map((rest) => `${key}.${rest}`),
  )

it('keeps each topic of messages in one folder, or in folders within it', () => {
  const folders = Object.entries(catalogues).flatMap(([path, messages]) =>
    Object.keys(messages).map((topic) => [topic, path.replace('locales/en.json', '')] as const),
  )
  const outermost = new Map([...folders].sort(([, a], [, b]) => b.length - a.length))
  expect(
    folders.filter(([topic, folder]) => !folder.startsWith(outermost.get(topic) ?? folder)),
  ).toEqual([])
})

it('keeps each message in one file', () => {
  const keys = Object.values(catalogues).flatMap(keysOf)
  expect(keys).toEqual([...new Set(keys)])
})

it('takes messages only from layers that a file may import', () => {
  const owners = new Map(topics)
  const uses = Object.entries(sources).flatMap(([path, source]) =>
    // What `keyUnder` is given lies within its game's own topic.
    [...source.matchAll(/(?<!keyUnder\([^,]+, )['`](\w+)\.[\w$]/g)].flatMap(([, topic]) => {
      const owner = owners.get(topic)
      return owner ? [{ path, topic, owner }] : []
    }),
  )
  expect(uses.length).toBeGreaterThan(500)
  expect(uses.filter(({ path, owner }) => !mayUse(layerOf(path), owner))).toEqual([])
})

it('names a game outside its own folder only to register it', () => {
  const games = new Set(Object.keys(sources).flatMap((path) => layerOf(path).split('/')[1] ?? []))
  expect(games).toContain('four_color')
  // `generic=` is an attribute of Vue's own.
  const name = new RegExp(`\\b(${[...games].join('|')})\\b(?!=)`)
  const naming = Object.keys(sources).filter(
    (path) => !path.startsWith('/src/games/') && name.test(sources[path]),
  )
  expect(naming).toEqual(['/src/app/games.ts'])
})
