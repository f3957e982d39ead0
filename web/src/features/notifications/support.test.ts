import { afterEach, expect, it, vi } from 'vitest'

const iPhone = (version: string) => `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X)`
const iPad = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.1 Safari/605.1.15'
const WITH_PUSH = { PushManager: {}, Notification: {} }

afterEach(() => vi.unstubAllGlobals())

it.each([
  ['needsHttps', { userAgent: iPhone('17_0') }, { isSecureContext: false }],
  ['weChat', { userAgent: `${iPhone('17_0')} MicroMessenger/8.0` }, {}],
  ['oldIos', { userAgent: iPhone('16_3') }, {}],
  ['homeScreen', { userAgent: iPhone('16_4') }, {}],
  ['homeScreen', { userAgent: iPad, maxTouchPoints: 5 }, {}],
  ['unsupported', { userAgent: iPad, maxTouchPoints: 0 }, {}],
  ['denied', { serviceWorker: {} }, { window: WITH_PUSH, Notification: { permission: 'denied' } }],
  [null, { serviceWorker: {} }, { window: WITH_PUSH, Notification: { permission: 'default' } }],
])('finds the obstacle %s', async (obstacle, navigator, others) => {
  const globals = { navigator, window: {}, isSecureContext: true, ...others }
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value)
  vi.resetModules()
  expect((await import('./support')).obstacleToPush()).toBe(obstacle)
})
