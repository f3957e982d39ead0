/** What crosses the wire for Memory. */
import type { Wire } from '@/shared/api/types'

export type View = Wire['MemoryView']
export type Card = Wire['MemoryCard']
export type Result = Wire['MemoryResult']
export type Picture = Wire['Picture']
/** A word, or a picture by its id. */
export type Side = string | Picture
export type Pair = [Side, Side]

export const GAME = 'memory_match'
