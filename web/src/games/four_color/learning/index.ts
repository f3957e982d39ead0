import type { GameClient } from '../..'

export const learning: Pick<GameClient, 'pages' | 'attraction' | 'entrance'> = {}
