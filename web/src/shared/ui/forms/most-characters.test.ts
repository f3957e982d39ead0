// @vitest-environment happy-dom
import { expect, it } from 'vitest'
import { createApp, h } from 'vue'
import TextField from './TextField.vue'

it.each([
  ['e\u0302\u0301'.repeat(100), 'e\u0302\u0301'.repeat(100)],
  ['e\u0301\u0302'.repeat(101), 'ế'.repeat(100)],
  ['x'.repeat(101), 'x'.repeat(100)],
])('a field takes 100 letters, with however many marks (%#)', (typed, kept) => {
  let text = ''
  const page = document.createElement('div')
  const onUpdate = (value: string) => (text = value)
  createApp(() =>
    h(TextField, { label: '', modelValue: '', 'onUpdate:modelValue': onUpdate }),
  ).mount(page)
  Object.assign(page.getElementsByTagName('input')[0], { value: typed }).dispatchEvent(
    new Event('input'),
  )
  expect(text).toBe(kept)
})
