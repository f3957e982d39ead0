import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { ApiError } from '@/api/http'
import { onRefusal } from '@/api/refusals'
import { routesFor, signInAsGuest, type Routes } from '@/api/routes'
import type { Account, Credentials } from '@/api/types'
import { i18n } from '@/locales'
import { load, persisted } from '@/platform/storage'

const isSignedOut = (error: unknown) => error instanceof ApiError && error.code === 'unauthorized'

export const useSession = defineStore('session', () => {
  const token = persisted<string | null>('token', null)
  const name = persisted('name', '')
  const lastTableId = persisted<string | null>('lastTable', null)
  const user = ref<Account | null>(null)
  /** Rises when another tab signs in or out, so that this one can start its screen afresh. */
  const changesElsewhere = ref(0)

  /** A banned token is kept, since it works again when the ban is lifted. */
  const bannedToken = ref<string | null>(null)
  const isBanned = computed(() => !!token.value && token.value === bannedToken.value)
  onRefusal('banned', (refused) => {
    if (refused === token.value) bannedToken.value = refused
  })

  const luck = Math.random()
  const suggestedName = computed(() => {
    const names = i18n.global.t('home.guestNames').split(',')
    return names[Math.floor(luck * names.length)] ?? ''
  })

  addEventListener('storage', () => {
    name.value = load('name', '')
    const shared = load<string | null>('token', null)
    if (shared === token.value) return
    token.value = shared
    user.value = null
    changesElsewhere.value++
  })

  function show(account: Account) {
    bannedToken.value = null
    user.value = account
    name.value = account.username
  }

  function adopt(credentials: Credentials) {
    if (credentials.user.id !== user.value?.id) lastTableId.value = null
    show(credentials.user)
    token.value = credentials.token
  }

  function forget() {
    token.value = user.value = lastTableId.value = null
  }

  /** Calls the server as the current user, and drops a token that it no longer knows. */
  async function call<Reply>(work: (routes: Routes) => Promise<Reply>): Promise<Reply> {
    const used = token.value
    if (!used) throw new ApiError(401, 'unauthorized')
    try {
      return await work(routesFor(used))
    } catch (error) {
      if (isSignedOut(error) && used === token.value) forget()
      throw error
    }
  }

  async function update(change: (routes: Routes) => Promise<Account>) {
    const used = token.value
    const account = await call(change)
    if (used === token.value) show(account)
  }

  /** Finds out whose the stored token is. Afterwards `user` is null only if there is no one. */
  async function restore() {
    await update((routes) => routes.me()).catch((error: unknown) => {
      if (!isSignedOut(error)) throw error
    })
  }

  /** A token that the server accepts: the stored one, or else a new guest's. */
  async function signIn(guestName = name.value || suggestedName.value): Promise<string> {
    await restore()
    if (token.value) return token.value
    const guest = await signInAsGuest(guestName)
    adopt(guest)
    return guest.token
  }

  /** An account keeps its name, which is also what it signs in with. */
  async function signInAs(username: string): Promise<string> {
    const accepted = await signIn(username)
    if (!user.value?.has_password && user.value?.username !== username) {
      await update((routes) => routes.rename(username))
    }
    return accepted
  }

  async function signOut() {
    await call((routes) => routes.signOut())
    forget()
    name.value = ''
  }

  return {
    token,
    name,
    suggestedName,
    lastTableId,
    user,
    changesElsewhere,
    isBanned,
    adopt,
    forget,
    call,
    update,
    restore,
    signIn,
    signInAs,
    signOut,
  }
})
