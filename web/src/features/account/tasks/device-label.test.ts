import { expect, it } from 'vitest'
import { deviceLabel } from './device-label'

it.each([
  ['iPhone · 微信', '(iPhone; CPU iPhone OS 17_4 like Mac OS X) Mobile/15E148 MicroMessenger/8.0'],
  ['iPad · Chrome', '(iPad; CPU OS 17_4 like Mac OS X) CriOS/123.0 Mobile/15E148 Safari/604.1'],
  ['Android · Samsung', '(Linux; Android 14) SamsungBrowser/24.0 Chrome/117.0 Safari/537.36'],
  ['Windows · Edge', '(Windows NT 10.0; Win64; x64) Chrome/123.0 Safari/537.36 Edg/123.0'],
  ['Mac · Safari', '(Macintosh; Intel Mac OS X 10_15_7) Version/17.4 Safari/605.1.15'],
  ['', 'python-httpx/0.28'],
  ['', ''],
])('%j is the label of %j', (label, userAgent) => {
  expect(deviceLabel(userAgent, '微信')).toBe(label)
})
