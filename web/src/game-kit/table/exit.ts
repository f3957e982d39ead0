import type { Snapshot } from '@/shared/api/types'

/** `label` is the key of a message. */
export interface Exit {
  path: string
  label: string
}

const FRONT_PAGE: Exit = { path: '/', label: 'common.home' }

/** Where a person goes from a table: to its circle, if it has one. */
export const exitOf = ({ circle_id }: Pick<Snapshot, 'circle_id'>, usual = FRONT_PAGE): Exit =>
  circle_id ? { path: `/c/${circle_id}`, label: 'table.toCircle' } : usual
