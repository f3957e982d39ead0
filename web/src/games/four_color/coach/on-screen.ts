/** What the table shows of a hand. `scripts/sort-hands.ts` hands it to the tests of the coach. */

import { groupingRulesOf } from '../board/hand/grouping'
import { arrange, cardsIn } from '../board/hand/stacks'
import { pointsHeld } from '../house_rules/points'
import type { RuleSet, View } from '../types'

export const onScreen = ({ views, ruleSets }: { views: View[]; ruleSets: RuleSet[] }) =>
  views.map((view) => {
    const ruleSet = ruleSets.find(({ rules }) => rules.name === view.house_rules.name)
    const stacks = arrange(view.hand, groupingRulesOf(view, ruleSet))
    return {
      stacks: stacks.map((stack) => ({ isLoose: stack.isLoose, cards: cardsIn([stack]) })),
      points: ruleSet && pointsHeld(view, ruleSet),
    }
  })
