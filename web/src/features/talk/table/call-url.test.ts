import { expect, it } from 'vitest'
import { callUrlIn, hostOf } from './call-url'

it.each([
  [' meet.example/lin-ab ', 'https://meet.example/lin-ab'],
  [
    '阿嬷邀请您参加会议：https://meet.example/dm/A1?p=2，会议号 123',
    'https://meet.example/dm/A1?p=2',
  ],
  ['Https://Meet.example', 'https://meet.example/'],
  ['http://meet.example/a', null],
  ['javascript:alert(1)', null],
  ['call me', null],
  [`https://meet.example/${'a'.repeat(500)}`, null],
])('finds the link in %j', (pasted, url) => {
  expect(callUrlIn(pasted)).toBe(url)
})

it('names the host that a link really leads to', () => {
  expect(hostOf('https://meet.example@other.example/a')).toBe('other.example')
  expect(hostOf('https://a[')).toBeNull()
})
