import { computed, onScopeDispose, reactive, ref, shallowRef, watch } from 'vue'
import { onChange } from '@/shared/api/changes'
import { ApiError } from '@/shared/api/http'
import { createWorkQueue } from '@/shared/platform/task'
import { useSession } from '@/shared/session'
import { talkApi, type Message, type Place, type RoomState } from './api'
import { createHistory } from './history'
import { createOutbox } from './outbox'

const RETRY_MS = 3000

/** What to ask for: only a gap, new messages, the room's state too, or older messages as well. */
const EXTENTS = ['gap', 'messages', 'state', 'all'] as const
type Extent = (typeof EXTENTS)[number]

/** The talk of one table or circle, kept up to date while the calling component lasts. */
export function useRoom(place: Place) {
  const session = useSession()
  const api = talkApi(place)
  const history = createHistory(api)
  /** Two people who share a browser do not share their drafts. */
  const storageKey = `talk.${session.user?.id}.${place.id}`
  const outbox = createOutbox(`outbox.${storageKey}`, api.send, receive)

  /** Null until the first messages have come. */
  const state = shallowRef<RoomState | null>(null)
  const failure = shallowRef<unknown>(null)
  /** The last messages to have come. What was said before we came is not among them. */
  const arrivals = shallowRef<Message[]>([])
  const isReadingEarlier = ref(false)
  const isOwn = ({ user }: Message) => user.id === session.user?.id

  let wanted: Extent | null = null
  /** Those that came in a notice, or as the reply to a post. */
  const delivered: Message[] = []
  let retry: ReturnType<typeof setTimeout> | undefined
  let isClosed = false

  /** So that a slow reply never overwrites a later one. */
  const inTurn = createWorkQueue()

  /** Calls that come while one is waiting share its requests. */
  function refresh(extent: Extent) {
    if (!wanted) void inTurn(read)
    if (!wanted || EXTENTS.indexOf(extent) > EXTENTS.indexOf(wanted)) wanted = extent
  }

  function receive(message: Message) {
    delivered.push(message)
    refresh('gap')
  }

  async function read() {
    const needsAll = wanted === 'all' || !!failure.value
    const known = wanted !== 'state' && !needsAll ? state.value : null
    const mayBeWhole = wanted === 'gap' && !!known
    const messages = delivered.splice(0)
    const lastId = state.value ? history.lastId() : Infinity
    wanted = null
    clearTimeout(retry)
    if (isClosed) return
    try {
      if (needsAll) await history.reread()
      else if (!(mayBeWhole && history.append(messages))) await history.catchUp()
      if (isClosed) return
      const arrived = history.messages.value.filter(({ id }) => id > lastId)
      if (arrived.length > 0) arrivals.value = arrived
      const unread = known && history.countUnread(known.read_id, isOwn)
      state.value = known && unread !== null ? { ...known, unread } : await api.state()
      failure.value = null
      if (needsAll) outbox.resend()
    } catch (error) {
      failure.value = error
      const isFinal = error instanceof ApiError && error.isFinal
      if (!isFinal) retry = setTimeout(() => refresh('all'), RETRY_MS)
    }
  }

  async function readEarlier() {
    if (isReadingEarlier.value) return
    isReadingEarlier.value = true
    await inTurn(history.readEarlier).finally(() => (isReadingEarlier.value = false))
  }

  function markAllRead() {
    const id = history.lastId()
    // If it fails, the mark stays, and the next message tries again.
    inTurn(async () => {
      if (state.value?.unread && id > state.value.read_id) state.value = await api.markRead(id)
    }).catch(() => undefined)
  }

  function forget(id: number) {
    history.markDeleted(id)
    if (arrivals.value.some((each) => each.id === id)) arrivals.value = []
  }

  async function remove(id: number) {
    await api.delete(id)
    await inTurn(() => forget(id))
  }

  const mute = (userId: string, muted: boolean) =>
    inTurn(async () => void (state.value = await api.mute(userId, muted)))

  const isMuted = (userId = '') => !!state.value?.muted_ids.includes(userId)

  watch(history.messages, (all) => outbox.dropStored(all.filter(isOwn)), { flush: 'sync' })
  onChange(
    () => place.id,
    'chat',
    ({ about, deleted_id, is_new_message, message }) => {
      if (message) return receive(message)
      if (deleted_id) void inTurn(() => forget(deleted_id))
      refresh(about === 'everything' ? 'all' : is_new_message ? 'messages' : 'state')
    },
  )
  onScopeDispose(() => (isClosed = true))
  refresh('all')

  return reactive({
    storageKey,
    messages: history.messages,
    hasEarlier: history.hasEarlier,
    isReadingEarlier,
    arrivals,
    state,
    failure,
    outbox,
    amMuted: computed(() => isMuted(session.user?.id)),
    isOwn,
    isMuted,
    refresh,
    readEarlier,
    markAllRead,
    remove,
    mute,
    fetchClip: api.clip,
  })
}

export type Room = ReturnType<typeof useRoom>
