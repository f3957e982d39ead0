// @vitest-environment happy-dom
import { createPinia, setActivePinia } from 'pinia'
import { beforeEach, expect, it, vi } from 'vitest'
import { effectScope, nextTick } from 'vue'
import type { Account } from '@/shared/api/types'
import { eraseAllBut, save } from '@/shared/platform/storage'
import { useSession } from '.'
import { useNameDraft } from './name-draft'

vi.mock('./cookie', () => ({ mirrorInCookie: vi.fn() }))
vi.mock('@/shared/api/routes', () => ({
  redeemTransfer: async () => ({ token: 'other', user: { id: 'other', username: 'Bob' } }),
  routesFor: vi.fn(),
}))

async function serverSays(username: string, has_password = false) {
  await useSession().update(async () => ({ id: 'own', username, has_password }) as Account)
  await nextTick()
}

const loadPage = () => setActivePinia(createPinia())

beforeEach(() => {
  eraseAllBut([])
  save('token', 'own')
  loadPage()
})

it.each(['', 'Old name'])('keeps a name typed over "%s" before the server replies', async (old) => {
  save('name', old)
  const field = useNameDraft()
  field.value = 'Annabel'
  await serverSays('Ann')
  expect(field.value).toBe('Annabel')
  loadPage()
  await serverSays('Ann')
  expect(useNameDraft().value).toBe('Annabel')
})

it('keeps it while the field is off the page, and only until the name changes', async () => {
  const page = effectScope()
  page.run(() => (useNameDraft().value = 'Annabel'))
  page.stop()
  await serverSays('Ann')
  expect(useNameDraft().value).toBe('Annabel')
  await serverSays('Bella')
  expect(useNameDraft().value).toBe('Bella')
})

it('drops it for an account, which plays under its own name', async () => {
  save('name', 'Ann')
  const field = useNameDraft()
  field.value = 'Annabel'
  await serverSays('Ann', true)
  expect(field.value).toBe('Ann')
})

it('drops it when someone else signs in first', async () => {
  const field = useNameDraft()
  field.value = 'Annabel'
  await useSession().signInWithCode('code')
  await nextTick()
  expect(field.value).toBe('Bob')
})

it("drops an earlier visit's draft after a change of name on another device", async () => {
  await serverSays('Ann')
  useNameDraft().value = 'Annabel'
  loadPage()
  const field = useNameDraft()
  await serverSays('Bella')
  expect(field.value).toBe('Bella')
})
