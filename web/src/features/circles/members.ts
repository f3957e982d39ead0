import type { Circle, Member } from '@/shared/api/types'

const RANKS = { member: 0, co_owner: 1, owner: 2 }

/** An owner or a co-owner. */
export const looksAfter = (circle: Circle) => circle.role !== 'member'

export const outranks = (circle: Circle, member: Member) => RANKS[circle.role] > RANKS[member.role]

/** Who becomes the owner if the present one leaves. The members come in the order of joining. */
export function heirOf({ members }: Circle): Member | undefined {
  const others = members.filter(({ role, has_phone }) => has_phone && role !== 'owner')
  return others.find(({ role }) => role === 'co_owner') ?? others[0]
}
