import type { Snapshot } from '@/shared/api/types'
import { i18n } from '@/shared/i18n'
import { clientOf } from '@/game-kit/registry'
import { rulesInWords, roundsInWords } from '@/game-kit/table/terms'

/** A sentence for each way in which a waiting table differs from what it was. */
export function changesBetween(before: Snapshot, now: Snapshot): string[] {
  const { t } = i18n.global
  const terms = {
    rules: rulesInWords,
    rounds: roundsInWords,
    seats: ({ seats }: Snapshot) => String(seats.length),
  }
  const changed = Object.entries(terms).flatMap(([term, inWords]) => {
    const [from, to] = [inWords(before), inWords(now)]
    return from === to ? [] : t(`editTable.changes.${term}`, { from, to })
  })
  const client = clientOf(now.game)
  const switches = client.describeChanges?.(before.house_rules, now.house_rules, now.rules)
  return [...changed, ...(switches ?? [])]
}
