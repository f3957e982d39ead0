import { expect, it } from 'vitest'
import { loadLanguage } from '@/shared/i18n'
import { tray_match as messages } from '../locales/en.json'
import { faceName, pictureOf } from './faces'

it('has a drawing of its own for each of the twenty pictures', () => {
  const drawings = Object.keys(messages.pictures).map(pictureOf)
  expect(new Set(drawings.filter(Boolean)).size).toBe(20)
})

it.each([
  ['plum', 'Plum blossom'],
  ['gold-diamond', 'Gold diamond'],
  ['gold-fish', 'gold-fish'],
  ['constructor', 'constructor'],
])('names the face %s as %s', async (face, name) => {
  await loadLanguage('en')
  expect(faceName(face)).toBe(name)
})
