import type { Card } from '../types'

/** What a reason can come with. The manual's page on the coach says which has which. */
export interface Details {
  card?: Card | null
  discard?: Card | null
  risky?: Card
  cards?: Card[]
  held?: Card[]
  gone?: number
  dead?: number
  unseen?: number
  short?: number
  points?: number
  payment?: number
  bigger?: number
  count?: number
  big?: boolean
}
