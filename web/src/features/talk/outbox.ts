import { shallowRef } from 'vue'
import { ApiError } from '@/shared/api/http'
import { randomId } from '@/shared/api/transport'
import { errorKey } from '@/shared/i18n'
import { load, save } from '@/shared/platform/storage'
import type { Message, TalkApi } from './api'

export interface Outgoing {
  requestId: string
  content: string | Blob
  seconds?: number
  /** The key of a sentence that says why it has not gone. */
  problem?: string
  resendsItself?: boolean
}

/**
 * What the user has said, until the room's history shows it. Each try has the same `request_id`, so
 * it is stored once. Text outlives a reload, and then waits to be sent again by hand.
 */
export function createOutbox(
  key: string,
  post: TalkApi['send'],
  onStored: (message: Message) => void,
) {
  const kept = load<Outgoing[]>(key, []).map(({ requestId, content }): Outgoing => {
    return { requestId, content, problem: 'talk.interrupted' }
  })
  const entries = shallowRef(kept)
  let sending = Promise.resolve()

  function set(next: Outgoing[]) {
    entries.value = next
    save(
      key,
      next.filter(({ content }) => typeof content === 'string'),
    )
  }

  const update = ({ requestId }: Outgoing, state: Pick<Outgoing, 'problem' | 'resendsItself'>) =>
    set(entries.value.map((each) => (each.requestId === requestId ? { ...each, ...state } : each)))

  /** One at a time, so that messages keep their order. */
  function retry(entry: Outgoing) {
    update(entry, { problem: undefined, resendsItself: false })
    sending = sending
      .then(() => post(entry.content, entry.requestId))
      .then(onStored, (error: unknown) => {
        const resendsItself = error instanceof ApiError && error.isTransient
        update(entry, { problem: errorKey(error), resendsItself })
      })
  }

  function send(content: string | Blob, seconds?: number) {
    const entry = { requestId: randomId(), content, seconds }
    set([...entries.value, entry])
    retry(entry)
  }

  function remove(isGone: (entry: Outgoing) => boolean) {
    if (entries.value.some(isGone)) set(entries.value.filter((each) => !isGone(each)))
  }

  return {
    entries,
    send,
    retry,
    resend: () => entries.value.filter((each) => each.resendsItself).forEach(retry),
    discard: (entry: Outgoing) => remove(({ requestId }) => requestId === entry.requestId),
    restore: (entry: Outgoing) => set([...entries.value, entry]),
    dropStored: (own: Message[]) =>
      remove(({ requestId }) => own.some(({ request_id }) => request_id === requestId)),
  }
}
