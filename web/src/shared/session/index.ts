import { defineStore } from 'pinia'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { ApiError } from '@/shared/api/http'
import { onRefusal } from '@/shared/api/refusals'
import {
  redeemTransfer,
  routesFor,
  signInAsGuest,
  signInWithPassword,
  type Routes,
} from '@/shared/api/routes'
import type { Account, Credentials } from '@/shared/api/types'
import { i18n } from '@/shared/i18n'
import { isStored, load, persisted } from '@/shared/platform/storage'
import { erasePrivateExcept } from '@/shared/platform/storage/private'
import { mirrorInCookie, readCookie } from './cookie'
import { redeemLaunchCode } from './home-screen'
import { dropGuest, keepGuest, keptGuests, type KeptGuest } from './kept-guests'
import { useNotice } from '@/shared/ui/notice'

const isRefusal = (error: unknown, code: string) => error instanceof ApiError && error.code === code
const isSignedOut = (error: unknown) => isRefusal(error, 'unauthorized')

/** For a token that this browser has let go of, so that a failure has nobody to be told to. */
function revoke(token: string) {
  routesFor(token)
    .signOut()
    .catch(() => undefined)
}

export const useSession = defineStore('session', () => {
  const notice = useNotice()
  const token = persisted<string | null>('token', null)
  const name = persisted('name', '')
  const lastTableId = persisted<string | null>('lastTable', null)
  const user = ref<Account | null>(null)
  /** Known with no network too, once the server has said whose the token is. */
  const userId = persisted<string | null>('userId', null)
  /** Rises when another tab signs in or out, so that this one can start its screen afresh. */
  const changesElsewhere = ref(0)

  /** Any other token is treated as a guest's, which must not be lost. */
  const accountToken = persisted<string | null>('accountToken', null)
  const hasPassword = computed(() => !!token.value && token.value === accountToken.value)
  /** Who was here, if the server ended their sign-in and nobody has come in since. */
  const signedOut = persisted<'guest' | 'member' | null>('signedOut', null)

  const guests = shallowRef(keptGuests())
  const otherGuests = computed(() => guests.value.filter((guest) => guest.token !== token.value))

  /** A banned token is kept, since it works again when the ban is lifted. */
  const bannedTokens = reactive(new Set<string>())
  const isBanned = computed(() => !!token.value && bannedTokens.has(token.value))
  onRefusal('banned', (refused) => refused && bannedTokens.add(refused))

  const random = Math.random()
  const suggestedName = computed(() => {
    const names = i18n.global.t('common.guestNames').split(',')
    return names[Math.floor(random * names.length)] ?? ''
  })

  /** Catches up with the other tabs. One that slept has had no event to tell it. */
  function followStorage() {
    name.value = load('name', '')
    accountToken.value = load('accountToken', null)
    signedOut.value = load('signedOut', null)
    userId.value = load('userId', null)
    guests.value = keptGuests()
    const shared = load<string | null>('token', null)
    if (shared === token.value) return
    token.value = shared
    user.value = null
    changesElsewhere.value++
  }
  addEventListener('storage', followStorage)
  addEventListener('pageshow', followStorage)

  /** A guest is kept from the start, so that no way of replacing the token can lose them. */
  function show({ token: own, user: account }: Credentials) {
    const { id, username, avatar, has_password } = account
    if (has_password) dropGuest(own, id)
    else keepGuest({ token: own, name: username, id, avatar })
    guests.value = keptGuests()
    accountToken.value = has_password ? own : null
    user.value = account
    userId.value = id
    name.value = username
  }

  /** Makes way for someone else: an account is signed out, and anyone else is kept. */
  function setAside() {
    followStorage()
    const own = token.value
    if (own && hasPassword.value) revoke(own)
    else if (own && !guests.value.some((guest) => guest.token === own)) {
      keepGuest({ token: own, name: name.value || suggestedName.value })
    }
    guests.value = keptGuests()
    accountToken.value = signedOut.value = null
  }

  function adopt(credentials: Credentials) {
    if (credentials.token !== token.value) setAside()
    if (credentials.user.id !== user.value?.id) lastTableId.value = null
    show(credentials)
    token.value = credentials.token
  }

  let recalling: Promise<void> | null = null

  /**
   * Finds whoever was here, if storage has never held a token: Safari has cleared it, or this is a
   * new home-screen icon. Every way in waits for this, since a new token overwrites the cookie.
   */
  async function recall() {
    if (isStored('token')) return followStorage()
    recalling ??= recallOnce().catch((error: unknown) => {
      recalling = null
      throw error
    })
    await recalling
  }

  async function recallOnce() {
    const credentials = (await readCookie()) ?? (await redeemLaunchCode())
    followStorage()
    if (credentials && !token.value) adopt(credentials)
  }

  mirrorInCookie([token, guests])

  /** A kept guest is one tap from coming back, so their data stays. */
  const holders = computed(() => [userId.value, ...guests.value.map(({ id }) => id)])
  watch(holders, (now, before) => {
    const hasLeft = before.some((id) => id && !now.includes(id))
    if (hasLeft) void erasePrivateExcept(now)
  })

  function clear() {
    token.value = accountToken.value = user.value = userId.value = lastTableId.value = null
  }

  /** For a token that the server no longer knows. */
  function forget(dead = token.value) {
    dropGuest(dead)
    followStorage()
    if (!dead || dead !== token.value) return
    signedOut.value = hasPassword.value ? 'member' : 'guest'
    clear()
  }

  /** Calls the server as the current user, and drops a token that it no longer knows. */
  async function call<Reply>(work: (routes: Routes) => Promise<Reply>): Promise<Reply> {
    const used = token.value
    if (!used) throw new ApiError(401, 'unauthorized')
    try {
      return await work(routesFor(used))
    } catch (error) {
      if (isSignedOut(error)) forget(used)
      throw error
    }
  }

  async function update(change: (routes: Routes) => Promise<Account>) {
    const used = token.value
    const account = await call(change)
    followStorage()
    if (!used || used !== token.value) return
    bannedTokens.delete(used)
    show({ token: used, user: account })
  }

  /** Finds out whose the stored token is. Afterwards `user` is null only if there is no one. */
  async function restore() {
    await update((routes) => routes.me()).catch((error: unknown) => {
      if (!isSignedOut(error)) throw error
    })
  }

  /** A token that the server accepts: the stored one, or else a new guest's. */
  async function signIn(guestName = name.value || suggestedName.value): Promise<string> {
    await recall()
    await restore()
    if (token.value) return token.value
    const guest = await signInAsGuest(guestName)
    if (signedOut.value) notice.show('signedOut.newGuest')
    adopt(guest)
    return guest.token
  }

  /** `invitation` is the id of the table whose link brought them. */
  async function enterAsGuest(username: string, invitation?: string) {
    await recall()
    if (!token.value) adopt(await signInAsGuest(username, invitation))
  }

  async function signInWithCode(code: string) {
    await recall()
    adopt(await redeemTransfer(code))
  }

  /** An account keeps its name, which is also what it signs in with. */
  async function signInAs(username: string): Promise<string> {
    const seemedNew = !token.value
    await recall()
    // Someone who is recalled only at this moment was not asking to be renamed.
    if (seemedNew && token.value) return signIn()
    const accepted = await signIn(username)
    if (!user.value?.has_password && user.value?.username !== username) {
      await update((routes) => routes.rename(username))
    }
    return accepted
  }

  /** Someone who is banned gets in too, but only as far as the page that has their data. */
  async function signInToAccount(username: string, password: string) {
    await recall()
    const credentials = await signInWithPassword(username, password, false).catch(
      async (error: unknown) => {
        if (!isRefusal(error, 'banned')) throw error
        const banned = await signInWithPassword(username, password, true)
        bannedTokens.add(banned.token)
        return banned
      },
    )
    adopt(credentials)
  }

  /** Resolves with why the guest has left the list instead, if they have. */
  async function switchTo(guest: KeptGuest): Promise<'gone' | 'hasPassword' | null> {
    try {
      const account = await routesFor(guest.token).me()
      if (account.has_password) {
        forgetGuest(guest)
        return 'hasPassword'
      }
      bannedTokens.delete(guest.token)
      adopt({ token: guest.token, user: account })
    } catch (error) {
      if (isSignedOut(error)) {
        forget(guest.token)
        return 'gone'
      }
      if (!isRefusal(error, 'banned')) throw error
      setAside()
      clear()
      name.value = guest.name
      token.value = guest.token
    }
    return null
  }

  function forgetGuest(guest: KeptGuest) {
    followStorage()
    // Another tab has switched to them meanwhile.
    if (guest.token === token.value) return
    dropGuest(guest.token)
    guests.value = keptGuests()
    revoke(guest.token)
  }

  async function signOut() {
    // An account waits for the server, so that "signed out" is true.
    if (hasPassword.value) {
      await call((routes) => routes.signOut())
      clear()
    }
    setAside()
    clear()
    name.value = ''
  }

  return {
    token,
    name,
    suggestedName,
    lastTableId,
    user,
    userId,
    changesElsewhere,
    hasPassword,
    signedOut,
    otherGuests,
    isBanned,
    recall,
    forget,
    call,
    update,
    restore,
    signIn,
    signInAs,
    enterAsGuest,
    signInWithCode,
    signInToAccount,
    switchTo,
    forgetGuest,
    signOut,
  }
})
