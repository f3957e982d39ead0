import { defineBests } from '../shared/bests'
import { GAME } from './types'

/** A result's cost is its moves. */
export const useBests = defineBests(GAME, 'memory.bests', 1)
