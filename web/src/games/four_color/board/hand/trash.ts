import { findGroups, type GroupingRules } from './grouping'
import { cardsIn, type Stack } from './stacks'

/**
 * The ids of the cards that are left over when the hand is grouped at its best, however it is
 * stacked. Of twins, it takes one that its own stack has no use for, nearest the loose end.
 */
export function trashIn(stacks: Stack[], rules: GroupingRules): number[] {
  const candidates = stacks
    .flatMap((stack) => {
      const { loose } = findGroups(cardsIn([stack]), { ...rules, owed: 0 })
      return stack.cards.map((held) => ({ ...held, isOdd: loose.includes(held.card) }))
    })
    .reverse()
    .sort((a, b) => Number(b.isOdd) - Number(a.isOdd))
  // No two left-over cards are alike where twins are a pair, which holds wherever trash is counted.
  return findGroups(cardsIn(stacks), rules).loose.flatMap(
    (card) => candidates.find((held) => held.card === card)?.id ?? [],
  )
}
