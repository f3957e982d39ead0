import { ApiError, apiUrl, request } from '@/api/http'
import type { Refusal, Snapshot, Wire } from '@/api/types'
import type { Result, Settlement } from '../types'

export const GAME = 'four_color'
const TIMEOUT_MS = 15_000

export interface Score {
  result: Result
  settlement: Settlement
  transfers: Wire['Debt'][]
}

export const openLesson = (token: string, name: string) =>
  request<Snapshot>(`/games/${GAME}/lessons/basics`, { token, body: { name } })

/** Resolves with a refusal too, since an `ApiError` would drop the `facts` that name the fault. */
export async function scoreSheet(
  token: string,
  sheet: object,
): Promise<Score | { error: Refusal }> {
  const controller = new AbortController()
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS)
  try {
    const reply = await fetch(apiUrl(`/games/${GAME}/score`), {
      method: 'POST',
      headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
      body: JSON.stringify(sheet),
      signal: controller.signal,
    })
    return await reply.json()
  } catch {
    throw new ApiError(0, 'network')
  } finally {
    clearTimeout(timer)
  }
}
