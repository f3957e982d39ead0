import type { Snapshot } from '@/shared/api/types'

/** The switches in force, if the game has any. They move into the view at the first deal. */
export const houseRulesOf = ({ house_rules, view }: Snapshot) =>
  house_rules ?? (view as { house_rules?: unknown } | null)?.house_rules
