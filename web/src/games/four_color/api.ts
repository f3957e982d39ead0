import { request } from '@/shared/api/http'
import type { Snapshot, Wire } from '@/shared/api/types'
import { GAME, type Action, type Result, type Rules, type Settlement, type View } from './types'

export interface Score {
  house_rules: Rules
  result: Result
  settlement: Settlement
  transfers: Wire['Debt'][]
}

export const replayLesson = (lesson: string, moves: Action[]) =>
  request<Snapshot<View>[]>(`/games/${GAME}/lessons/${lesson}/replay`, { body: { moves } })

export const scoreSheet = (sheet: object) => request<Score>(`/games/${GAME}/score`, { body: sheet })
