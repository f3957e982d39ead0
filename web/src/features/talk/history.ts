import { ref, shallowRef } from 'vue'
import type { Message, TalkApi } from './api'

const PAGE = 50
/** After a longer absence, the reader starts again from the latest messages. */
const MOST_PAGES_REREAD = 6
/** The server counts no further either. */
const MOST_UNREAD = 100

/**
 * An unbroken run of a room's messages, up to the latest. Its methods must not overlap in time.
 */
export function createHistory(api: Pick<TalkApi, 'after' | 'before'>) {
  const messages = shallowRef<Message[]>([])
  const hasEarlier = ref(false)
  const lastId = () => messages.value[messages.value.length - 1]?.id ?? 0

  /** Adds those that follow its last. False if one would leave a gap before itself. */
  function append(delivered: Message[]) {
    for (const message of delivered) {
      if (message.id > lastId() + 1) return false
      messages.value = [...messages.value, ...(message.id > lastId() ? [message] : [])]
    }
    return true
  }

  async function catchUp() {
    let page: Message[]
    do {
      page = await api.after(lastId())
      messages.value = [...messages.value, ...page]
    } while (page.length === PAGE)
  }

  /** For when messages may have been deleted or revealed with no word of it. */
  async function reread() {
    const oldestId = messages.value[0]?.id ?? Infinity
    let found: Message[] = []
    let isFull = true
    for (let pages = 0; isFull && pages < MOST_PAGES_REREAD; pages++) {
      const page = await api.before(found[0]?.id)
      found = [...page, ...found]
      isFull = page.length === PAGE
      if ((found[0]?.id ?? 0) <= oldestId) break
    }
    // What the reader has not asked for stays unread, so that the log does not grow at both ends.
    const wanted = found.filter(({ id }) => !hasEarlier.value || id >= oldestId)
    messages.value = wanted
    hasEarlier.value = isFull || wanted.length < found.length
  }

  async function readEarlier() {
    const page = await api.before(messages.value[0]?.id)
    messages.value = [...page, ...messages.value]
    hasEarlier.value = page.length === PAGE
  }

  function markDeleted(id: number) {
    messages.value = messages.value.map((each) =>
      each.id === id ? { ...each, is_deleted: true, text: '', seconds: null } : each,
    )
  }

  /** Null if some of them are older than what has been fetched. */
  function countUnread(readId: number, isOwn: (message: Message) => boolean) {
    if (hasEarlier.value && (messages.value[0]?.id ?? 0) > readId) return null
    const isUnread = (each: Message) => each.id > readId && !each.is_deleted && !isOwn(each)
    return Math.min(messages.value.filter(isUnread).length, MOST_UNREAD)
  }

  return {
    messages,
    hasEarlier,
    lastId,
    append,
    catchUp,
    reread,
    readEarlier,
    markDeleted,
    countUnread,
  }
}
