import { expect, it } from 'vitest'
import { describeEvening, weekdayName } from './times'

const read = (start: string, circle: string, reader: string, now = '2027-03-01T00:00Z') =>
  describeEvening(new Date(start), { circle, reader }, 'en-GB', new Date(now))

it('follows the reader’s clock through daylight saving, and across midnight', () => {
  const fromNewYork = (start: string) => read(start, 'Asia/Shanghai', 'America/New_York')
  expect(fromNewYork('2027-03-07T01:30Z')).toEqual({
    month: 'Mar',
    day: 6,
    weekday: 'Saturday',
    time: '20:30',
    nearness: 'later',
    atHome: { clock: expect.stringMatching(/^Sunday,? 0?9:30$/), zone: 'China Standard Time' },
  })
  expect(fromNewYork('2027-03-21T01:30Z').time).toBe('21:30')
})

it('names the circle’s clock only where it differs and is known', () => {
  expect(read('2027-03-07T11:30Z', 'Asia/Shanghai', 'Asia/Taipei').atHome).toBeNull()
  expect(read('2027-03-07T11:30Z', 'Asia/Newer', 'Asia/Taipei').atHome).toBeNull()
})

it.each([
  ['2027-03-05T15:59Z', 'later'],
  ['2027-03-05T16:00Z', 'tomorrow'],
  ['2027-03-06T16:00Z', 'today'],
  ['2027-03-07T11:30Z', 'now'],
])('at %s, by the reader’s calendar, the evening is %s', (now, nearness) => {
  expect(read('2027-03-07T11:30Z', 'UTC', 'Asia/Shanghai', now).nearness).toBe(nearness)
})

it('counts weekdays from Monday, as the server does', () => {
  expect([0, 6].map((day) => weekdayName(day, 'zh-Hans', 'short'))).toEqual(['周一', '周日'])
})
