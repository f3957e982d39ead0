import { guideFocus, isFocusLost } from '@/shared/platform/focus'

/** Where a keyboard player's focus belongs, the most pressing first. */
const NEXT_MOVES = [
  '.hinted',
  '[data-action=hu]',
  '.choosing [tabindex="0"]',
  '.calls > :last-child',
]
/** While the others play. A stray Enter there only raises a card. */
const RESTING_PLACE = '.rack [tabindex="0"]'

export function focusNextMove(board: HTMLElement | null): void {
  const places = isFocusLost() ? [...NEXT_MOVES, RESTING_PLACE] : NEXT_MOVES
  guideFocus(places.map((selector) => board?.querySelector<HTMLElement>(selector)).find(Boolean))
}
