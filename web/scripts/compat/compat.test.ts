import { expect, test } from 'vitest'
import { missingInScript } from './script.ts'
import { missingInStyle } from './style.ts'

test.each([
  ['structuredClone(a)', ['structuredClone']],
  ['new window.BroadcastChannel(a)', ['BroadcastChannel']],
  ['Object.hasOwn(a, b)', ['Object.hasOwn']],
  ['window.crypto.randomUUID()', ['crypto.randomUUID']],
  ['a.at(-1)', ['.at()']],
  ['a.replaceAll(b, c)', ['.replaceAll()']],
  ['a.replaceChildren()', ['.replaceChildren()']],
  ['RegExp(`(?<=a)b`)', ['lookbehind']],
  ['a = /(?<!a)b/', ['lookbehind']],
  ['Object.fromEntries(a.flatMap(b)), new ResizeObserver(c), /(?<name>a)/', []],
])('the script %s lacks %j', (code, features) => {
  expect([...missingInScript(code)]).toEqual(features)
})

test.each([
  ['a{aspect-ratio:1}', ['aspect-ratio']],
  ['a{overflow:clip}', ['overflow: clip']],
  ['a{color:color-mix(in srgb,red,blue)}', ['color-mix()']],
  ['a{height:100dvh}', ['dvh']],
  ['a{height:9vh;height:calc(9dvh - var(--a))}', ['dvh']],
  ['a{gap:1px}', ['gap outside a grid']],
  ['a{display:flex;grid-gap:1px}', ['gap outside a grid']],
  ['a{display:flex;align-items:end}', ['align-items: end']],
  ['a{backface-visibility:hidden}', ['backface-visibility']],
  ['a:has(b){}', [':has']],
  ['a:not(b,c){}', [':not() of several selectors']],
  ['@container (width:1px){}', ['@container']],
  ['@media (prefers-contrast:more){}', ['@media (prefers-contrast)']],
  ['a{display:grid;grid-gap:1px;align-items:end;width:min(1px,2vw)}', []],
  ['a{height:9vh;height:9dvh}', []],
  ['a{-webkit-backface-visibility:hidden;backface-visibility:hidden}', []],
  ['@supports (overflow:clip){a{overflow:clip}}', []],
])('the style %s lacks %j', (code, features) => {
  expect([...missingInStyle(code)]).toEqual(features)
})
