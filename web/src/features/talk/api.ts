import type { Wire } from '@/shared/api/types'
import { useSession } from '@/shared/session'

export type Message = Wire['Message']
export type RoomState = Wire['RoomState']

/** A table and a circle have the same talk. */
export interface Place {
  kind: 'tables' | 'circles'
  id: string
}

export const MOST_CHARACTERS = 1000

export function talkApi({ kind, id }: Place) {
  const { call } = useSession()
  const base = `/${kind}/${encodeURIComponent(id)}/chat`
  const get = <Reply>(path: string) => call((routes) => routes.get<Reply>(base + path))
  const post = <Reply>(path: string, body: object) =>
    call((routes) => routes.post<Reply>(base + path, body))

  return {
    after: (messageId: number) => get<Message[]>(`?after=${messageId}`),
    /** With no id, the latest. */
    before: (messageId?: number) => get<Message[]>(messageId ? `?before=${messageId}` : ''),
    state: () => get<RoomState>('/state'),
    send: (content: string | Blob, request_id: string) =>
      typeof content === 'string'
        ? post<Message>('', { text: content, request_id })
        : post<Message>(`/clip?request_id=${request_id}`, content),
    clip: (messageId: number) => call((routes) => routes.file(`${base}/${messageId}/clip`)),
    markRead: (messageId: number) => post<RoomState>('/read', { id: messageId }),
    delete: (messageId: number) => post<object>('/delete', { id: messageId }),
    mute: (user_id: string, muted: boolean) => post<RoomState>('/mute', { user_id, muted }),
  }
}

export type TalkApi = ReturnType<typeof talkApi>
