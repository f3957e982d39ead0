import type { Wire } from '@/shared/api/types'
import { collection } from './collection'
import type { Player } from './player'

/** A finished round that the server has not stored. */
export interface Unsent {
  id: string
  player: Player
  body: Wire['RecordBody']
  /** The server has turned it down, so it is not sent again. */
  isRefused?: boolean
}

export const outbox = collection<Unsent>('solo-outbox.', ({ body }) => !!body?.record)
