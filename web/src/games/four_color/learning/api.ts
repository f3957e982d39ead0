import { request } from '@/api/http'
import type { Snapshot, Wire } from '@/api/types'
import { GAME, type Result, type Settlement } from '../types'

export interface Score {
  result: Result
  settlement: Settlement
  transfers: Wire['Debt'][]
}

export const openLesson = (token: string, name: string) =>
  request<Snapshot>(`/games/${GAME}/lessons/basics`, { token, body: { name } })

export const scoreSheet = (token: string, sheet: object) =>
  request<Score>(`/games/${GAME}/score`, { token, body: sheet })
