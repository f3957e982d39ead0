/** What crosses the wire for Four Colour Cards. */
import type { Wire } from '@/shared/api/types'
import type { Card } from '@/shared/cards/cards'

export const GAME = 'four_color'

export type { Card }

export type Action =
  | { action_type: 'play'; action_data: { card: Card } }
  | { action_type: 'chi'; action_data: { cards: Card[] } }
  | { action_type: 'declare'; action_data: { count: number } }
  | { action_type: 'draw' | 'peng' | 'kai' | 'hu' | 'pass'; action_data: Record<string, never> }

/** The schema calls a card a string; in these types, every free string is one. */
type WithCards<T> = string extends T
  ? Card
  : T extends object
    ? { [Key in keyof T]: WithCards<T[Key]> }
    : T

export type Meld = WithCards<Wire['Meld']>
export type Move = WithCards<Wire['Move']>
export type Result = Wire['Result']
export type SettledHand = WithCards<Wire['SettledHand']>
export type Settlement = WithCards<Wire['Settlement']>
export type Wait = WithCards<Wire['Wait']>
export type Aids = WithCards<Wire['FourColorAids']>
export type Advice = Omit<Wire['Advice'], 'action'> & { action: Action }
export type Rules = Wire['Rules']
/** Its `points` are for people to read. `group_points` says the same. */
export type RuleSet = Omit<Wire['FourColorRuleSet'], 'points'>
export type View = WithCards<
  Omit<Wire['FourColorView'], 'rules' | 'house_rules' | 'legal_actions' | 'barred'>
> & {
  rules: string
  house_rules: Rules
  legal_actions: Action[]
  barred: { action: Action; reason: string }[]
}
