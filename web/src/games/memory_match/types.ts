/** What crosses the wire for Memory. */
import type { Wire } from '@/shared/api/types'

export type View = Wire['MemoryView']
export type Card = Wire['MemoryCard']
export type Result = Wire['MemoryResult']
export type Pair = Wire['Deck']['pairs'][number]

export const GAME = 'memory_match'
