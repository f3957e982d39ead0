// @vitest-environment happy-dom
import { createPinia } from 'pinia'
import { expect, it, vi } from 'vitest'
import { loadLanguage } from '@/shared/i18n'
import { load, save } from '@/shared/platform/storage'
import { useHouseRules } from './store'

vi.stubGlobal('fetch', () => Promise.reject(new TypeError('offline')))

it('follows the language until someone chooses, and then keeps to their choice', async () => {
  const store = useHouseRules(createPinia())
  await loadLanguage('vi')
  expect(store.chosen.config.rules).toBe('tusac')
  await loadLanguage('en')
  expect(store.chosen.config.rules).toBe('standard')

  store.chosen = { config: { rules: 'standard' } }
  await loadLanguage('vi')
  expect(useHouseRules(createPinia()).chosen.config.rules).toBe('standard')
})

it('seats as many as were chosen under the same rule set, and otherwise four', () => {
  const store = useHouseRules(createPinia())
  store.chosen = { config: { rules: 'shihu' } }
  store.seats = 2

  const reloaded = useHouseRules(createPinia())
  expect(reloaded.options.seats).toBe(2)
  reloaded.chosen = { config: { rules: 'putian' } }
  expect(reloaded.options.seats).toBe(4)
})

it("moves a browser's rules to the account, and loses none that share a name", async () => {
  const [putian, shihu] = [{ rules: 'putian' }, { rules: 'shihu' }]
  let account = [
    { id: 'superseded', name: 'Ours', config: shihu },
    { id: 'latest', name: 'Ours', config: putian },
    { id: 'from-elsewhere', name: 'Gran', config: putian },
  ]
  const refused = { name: 'Refused', config: { rules: 'gone' } }
  save('token', 'token')
  save('fourColor.savedRules', [
    { name: 'OURS', config: putian },
    { name: 'Gran', config: shihu },
    refused,
  ])
  vi.stubGlobal('fetch', async (url: string, { body }: { body?: string }) => {
    if (url.includes('/rules?')) return Response.json(account)
    if (url.endsWith('/forget')) account = account.filter(({ id }) => !url.includes(id))
    else if (!url.endsWith('/rules') || body?.includes('gone')) throw new TypeError('offline')
    else account = [...account, { ...JSON.parse(body ?? ''), id: 'uploaded' }]
    return Response.json(account.at(-1))
  })

  const store = useHouseRules(createPinia())
  await store.fetchSaved()
  expect(store.saved.map(({ name, id }) => [name, id])).toEqual([
    ['Gran', 'from-elsewhere'],
    ['Gran (2)', 'uploaded'],
    ['Ours', 'latest'],
    ['Refused', undefined],
  ])
  expect([account.length, load('fourColor.savedRules', [])]).toEqual([3, [refused]])
})
