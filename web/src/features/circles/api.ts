import { request } from '@/shared/api/http'
import type { Wire } from '@/shared/api/types'

/** The body of each `POST /circles/{id}/NAME` that replies with the circle. */
export interface CircleChanges {
  rename: Wire['CircleNameBody']
  'new-invite': Wire['Body']
  'remove-member': Wire['UserBody']
  role: Wire['RoleBody']
  'add-relative': { username: string }
  merge: Wire['MergeBody']
  'table-setup': Wire['TableSetupBody']
  weekly: Wire['WeeklyBody']
  answer: Wire['AnswerBody']
}

export const circleRoute = (id: string, name?: string) =>
  `/circles/${encodeURIComponent(id)}${name ? `/${name}` : ''}`

export const previewInvitation = (invite: string) =>
  request<Wire['Preview']>('/circles/preview', { body: { invite } })
