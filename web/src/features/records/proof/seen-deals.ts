import type { Snapshot } from '@/shared/api/types'
import { recents } from '@/shared/platform/storage/recents'

const hashes = recents<string>('seenDeals', 300)

export const seenHash = (tableId: string, round: number) => hashes.get(`${tableId}/${round}`)

/** Only the first hash seen while the round is undecided is worth anything as evidence. */
export function recordDealHash({ id, round_number, deal }: Snapshot): void {
  if (deal?.salt === null && !seenHash(id, round_number)) {
    hashes.set(`${id}/${round_number}`, deal.hash)
  }
}
