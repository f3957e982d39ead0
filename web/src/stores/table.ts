import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { ApiError } from '@/api/http'
import { mayPass } from '@/api/link'
import { keepOpen, tableLink } from '@/api/live'
import type { Routes } from '@/api/routes'
import type { TableLink } from '@/api/table-link'
import type { Action, Snapshot, TableCommands } from '@/api/types'
import { interludeOf } from '@/components/table/roles'
import { witnessDeal } from '@/records/seen-deals'
import { useNotice } from './notice'
import { useSession } from './session'

const SIGN_IN_RETRY_MS = 3000

interface Visit {
  id: string
  link?: TableLink
  closeLink?: () => void
  retry?: ReturnType<typeof setTimeout>
}

/** The table on screen. It knows no particular game. */
export const useTable = defineStore('table', () => {
  const session = useSession()
  const notice = useNotice()

  const snapshot = shallowRef<Snapshot | null>(null)
  const isOffline = ref(false)
  const refusal = shallowRef<unknown>(null)
  const answeredStep = ref<number | null>(null)
  let visit: Visit | null = null

  /** An action for this very position is on its way, so a second tap must not send another. */
  const isBusy = computed(() => answeredStep.value === snapshot.value?.step)
  const isOwner = computed(() => !!session.user && session.user.id === snapshot.value?.owner_id)
  const interlude = computed(() => snapshot.value && interludeOf(snapshot.value, session.user?.id))

  async function open(id: string) {
    close()
    await enter((visit = { id }))
  }

  async function enter(current: Visit) {
    try {
      await session.restore()
      const { token } = session
      if (current !== visit || !token) return
      current.link = tableLink(current.id, token, {
        value: show,
        online: (isOnline) => (isOffline.value = !isOnline),
        // With no token, the page asks the person to sign in.
        refused: (error) => (error.status === 401 ? session.forget() : (refusal.value = error)),
      })
      current.closeLink = keepOpen(current.link)
    } catch (error) {
      if (current !== visit) return
      if (error instanceof ApiError && mayPass(error)) {
        isOffline.value = true
        current.retry = setTimeout(() => void enter(current), SIGN_IN_RETRY_MS)
      } else {
        refusal.value = error
      }
    }
  }

  function show(next: Snapshot) {
    if (next.deal?.hash !== snapshot.value?.deal?.hash) witnessDeal(next)
    snapshot.value = next
    if (next.seat !== null) session.lastTableId = next.id
  }

  function close() {
    visit?.closeLink?.()
    clearTimeout(visit?.retry)
    visit = snapshot.value = refusal.value = answeredStep.value = null
    isOffline.value = false
  }

  async function send(action: Action, requestId?: string) {
    const link = visit?.link
    if (!link || !snapshot.value || isBusy.value) return
    const step = (answeredStep.value = snapshot.value.step)
    await link.act(step, action, requestId).finally(() => {
      if (answeredStep.value === step) answeredStep.value = null
    })
  }

  /**
   * Makes a move that the player did not tap for. Each of their tabs names it alike, so it counts
   * once; and if the table has moved on, they have nothing to be told.
   */
  const actUnasked = (action: Action) =>
    send(action, `unasked-${snapshot.value?.step}`).catch(() => undefined)

  /** For a board that itself shows what became of a tap. Resolves with whether it was taken. */
  const actQuietly = (action: Action) =>
    send(action).then(
      () => true,
      () => false,
    )

  const ask = <Reply>(work: (routes: Routes, id: string) => Promise<Reply>) => {
    const id = visit?.id
    return id ? notice.attempt(() => session.call((routes) => work(routes, id))) : undefined
  }

  /** Resolves with the reply, or with nothing once a refusal has been explained. */
  async function command<Name extends keyof TableCommands>(name: Name, body?: TableCommands[Name]) {
    const current = visit
    const reply = await ask((routes, id) => routes.command(id, name, body))
    // A rematch replies with another table.
    if (reply && current === visit && reply.id === current?.id) current.link?.receive(reply)
    return reply
  }

  return {
    snapshot,
    isOffline,
    refusal,
    isBusy,
    isOwner,
    interlude,
    open,
    close,
    act: (action: Action) => notice.attempt(() => send(action)),
    actUnasked,
    actQuietly,
    command,
    advice: () => ask((routes, id) => routes.advice(id)),
  }
})
