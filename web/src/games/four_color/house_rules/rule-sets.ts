/** The rule sets, which only the server knows. */
import { shallowRef } from 'vue'
import { listRuleSets } from '@/shared/api/routes'
import { isGold, type Card } from '@/shared/cards/cards'
import { GAME, type RuleSet } from '../types'

/** What is chosen until someone chooses. */
export const DEFAULT_RULES = 'standard'

const listed = shallowRef<RuleSet[] | null>(null)
/** Shared, since a list of rounds asks once for each. */
let asking: Promise<RuleSet[]> | undefined

/** Null until `fetchRuleSets` has succeeded. */
export const listedRuleSets = () => listed.value

export const findRuleSet = (name: string) => listed.value?.find(({ rules }) => rules.name === name)

export async function fetchRuleSets(): Promise<RuleSet[]> {
  try {
    return (listed.value = await (asking ??= listRuleSets<RuleSet>(GAME)))
  } catch (failure) {
    asking = undefined
    throw failure
  }
}

export const hasGold = ({ faces }: RuleSet) => (faces as Card[]).some(isGold)

/** Such rules pay by the points above that least, with no big win and no side payments. */
export const needsPoints = ({ least_points }: RuleSet) => least_points > 0
