import { expect, it } from 'vitest'
import { withLargerType } from './larger-type'

it.each([
  ['font-size', '0.75rem', 'calc(0.75rem + var(--larger))'],
  ['font-size', 'max(16px, 1rem)', 'max(16px, calc(1rem + var(--larger)))'],
  ['font', '700 2rem/1.2 serif', '700 calc(2rem + var(--larger))/1.2 serif'],
  ['--van-button-normal-font-size', '1rem', 'calc(1rem + var(--larger))'],
  ['--card-width', '1.25rem', 'calc(1.25rem + var(--larger))'],
])('enlarges %s: %s, and only once', (property, value, enlarged) => {
  expect(withLargerType(property, value)).toBe(enlarged)
  expect(withLargerType(property, enlarged)).toBe(enlarged)
})

it.each([
  ['padding', '1rem'],
  ['font-size', '0.875em'],
  ['--card-width', 'calc(var(--pitch) - 0.25rem)'],
])('leaves %s: %s alone', (property, value) => {
  expect(withLargerType(property, value)).toBe(value)
})
