import { circleRoute } from '@/features/circles/api'
import type { Routes } from '@/shared/api/routes'
import type { Circle, Wire } from '@/shared/api/types'

export type Standing = Wire['Standing']
export type Entry = Wire['Entry']
export type Played = Wire['Played']
export type Overview = Wire['Overview']
export type ChartPoint = Wire['ChartPoint']
export type NewScore = Wire['ScoreFields']
export type NewRound = Omit<Wire['RealRoundBody'], 'request_id'>

export const PERIODS = ['evening', 'season', 'all'] as const
export type Period = (typeof PERIODS)[number]

/** What is left out is the latest. */
export interface Selection {
  period: Period
  number?: number
  game?: string
  rules?: string
}

function query(fields: object): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined)
  return `?${new URLSearchParams(given)}`
}

export function ledgerOf({ get, post, file }: Routes, circleId: string) {
  const path = circleRoute(circleId)
  return {
    standings: (selection: Selection) => get<Standing[]>(`${path}/standings${query(selection)}`),
    overview: (selection: Selection) => get<Overview>(`${path}/overview${query(selection)}`),
    entries: (selection: Selection, before?: number) =>
      get<Entry[]>(`${path}/rounds${query({ ...selection, before })}`),
    enter: (round: NewRound, request_id: string) =>
      post<Entry>(`${path}/rounds`, { ...round, request_id }),
    correct: (number: number, scores: NewScore[]) =>
      post<Entry>(`${path}/rounds/${number}/correct`, { scores }),
    void: (number: number) => post<Entry>(`${path}/rounds/${number}/void`),
    startSeason: (number: number, name: string) =>
      post<Circle>(`${path}/seasons`, { number, name }),
    addRelative: (username: string) => post<Circle>(`${path}/add-relative`, { username }),
    spreadsheet: (zone: string | undefined) => file(`${path}/ledger.csv${query({ zone })}`),
  }
}

export const ledgerPath = (circle: Pick<Circle, 'id'>) => `/c/${circle.id}/ledger`

export const replayPath = ({ table_id, round_number }: Entry) =>
  table_id === null ? null : `/t/${table_id}/rounds/${round_number}`
