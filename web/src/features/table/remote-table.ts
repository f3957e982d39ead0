import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { ApiError } from '@/shared/api/http'
import { isTransient } from '@/shared/api/link'
import { keepOpen, tableLink } from '@/shared/api/live'
import type { Routes } from '@/shared/api/routes'
import type { TableLink } from '@/shared/api/table-link'
import type { Action, Snapshot, TableCommands } from '@/shared/api/types'
import { interruptionOf } from '@/game-kit/table/roles'
import { recordDealHash } from '@/features/records/proof/seen-deals'
import { useNotice } from '@/shared/ui/notice'
import { useSession } from '@/shared/session'

const SIGN_IN_RETRY_MS = 3000

interface OpenTable {
  id: string
  link?: TableLink
  closeLink?: () => void
  retry?: ReturnType<typeof setTimeout>
}

/**
 * The `TableSession` of the table on screen. It is a store because the tap guard counts a
 * store's actions as the requests of a tap.
 */
export const useRemoteTable = defineStore('remoteTable', () => {
  const session = useSession()
  const notice = useNotice()

  const snapshot = shallowRef<Snapshot | null>(null)
  const isOffline = ref(false)
  const refusal = shallowRef<unknown>(null)
  const answeredStep = ref<number | null>(null)
  let opened: OpenTable | null = null

  const isBusy = computed(() => answeredStep.value === snapshot.value?.step)
  const isOwner = computed(() => !!session.user && session.user.id === snapshot.value?.owner_id)
  const interruption = computed(
    () => snapshot.value && interruptionOf(snapshot.value, session.user?.id),
  )

  async function open(id: string) {
    close()
    await connect((opened = { id }))
  }

  async function connect(current: OpenTable) {
    try {
      await session.restore()
      const { token } = session
      if (current !== opened || !token) return
      current.link = tableLink(current.id, token, {
        value: show,
        online: (isOnline) => (isOffline.value = !isOnline),
        // With no token, the page asks the person to sign in.
        refused: (error) =>
          error.status === 401 ? session.forget(token) : (refusal.value = error),
      })
      current.closeLink = keepOpen(current.link)
    } catch (error) {
      if (current !== opened) return
      if (error instanceof ApiError && isTransient(error)) {
        isOffline.value = true
        current.retry = setTimeout(() => void connect(current), SIGN_IN_RETRY_MS)
      } else {
        refusal.value = error
      }
    }
  }

  function show(next: Snapshot) {
    if (next.deal?.hash !== snapshot.value?.deal?.hash) recordDealHash(next)
    snapshot.value = next
    if (next.seat !== null) session.lastTableId = next.id
  }

  function close() {
    opened?.closeLink?.()
    clearTimeout(opened?.retry)
    opened = snapshot.value = refusal.value = answeredStep.value = null
    isOffline.value = false
  }

  /** Whether the action was sent and taken, and the table has gone no further than that. */
  async function send(action: Action, requestId?: string) {
    const link = opened?.link
    if (!link || !snapshot.value || isBusy.value) return false
    const step = (answeredStep.value = snapshot.value.step)
    await link.act(step, action, requestId).finally(() => {
      if (answeredStep.value === step) answeredStep.value = null
    })
    // While the link was down, the clock may have ended the turn, and the next may have come.
    return snapshot.value?.step <= step + 1
  }

  /** Each of the player's tabs gives the request the same id, so that it counts once. */
  async function actAutomatically(action: Action) {
    await send(action, `unasked-${snapshot.value?.step}`).catch(() => false)
  }

  const actQuietly = (action: Action) => send(action).catch(() => false)

  const request = async <Reply>(work: (routes: Routes, id: string) => Promise<Reply>) => {
    const id = opened?.id
    return id ? notice.attempt(() => session.call((routes) => work(routes, id))) : undefined
  }

  async function command<Name extends keyof TableCommands>(name: Name, body?: TableCommands[Name]) {
    const current = opened
    const reply = await request((routes, id) => routes.command(id, name, body))
    // A rematch replies with another table.
    if (reply && current === opened && reply.id === current?.id) current.link?.receive(reply)
    return reply
  }

  return {
    snapshot,
    isOffline,
    refusal,
    isBusy,
    isOwner,
    interruption,
    open,
    close,
    act: (action: Action) => notice.attempt(() => send(action)),
    actAutomatically,
    actQuietly,
    command,
    advice: () => request((routes, id) => routes.advice(id)),
  }
})
