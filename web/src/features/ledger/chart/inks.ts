import type { Circle } from '@/shared/api/types'
import type { Standing } from '../api'

interface Ink {
  light: string
  dark: string
  dashes: number[]
}

/** For someone who has no line in the chart. */
const PLAIN: Ink = { light: '#655640', dark: '#bbad90', dashes: [] }

/** Each has a contrast of 3:1 or more on its paper. */
const INKS: Ink[] = [
  { light: '#b3362a', dark: '#ff8f7a', dashes: [] },
  { light: '#2f55a4', dark: '#8fb2ff', dashes: [] },
  { light: '#3f7a24', dark: '#9fd273', dashes: [] },
  { light: '#a86a0c', dark: '#f0bd5c', dashes: [] },
  { light: '#8a3a96', dark: '#dc9df0', dashes: [7, 5] },
  { light: '#0c7b85', dark: '#62d3dc', dashes: [7, 5] },
  { light: '#40362a', dark: '#e8dcc0', dashes: [7, 5] },
  { light: '#c23577', dark: '#ff93c2', dashes: [1, 5] },
  { light: '#6c6f14', dark: '#d2d661', dashes: [1, 5] },
  { light: '#5a6675', dark: '#aab7c7', dashes: [1, 5] },
]

/** In the order of joining, so that nobody's ink changes when they overtake another. */
export function inkOf(circle: Circle, among: Standing[], standing: Standing) {
  const place = ({ user }: Standing) => circle.members.findIndex((each) => each.user.id === user.id)
  const byJoining = [...among].sort((a, b) => place(a) - place(b))
  return INKS[byJoining.indexOf(standing)] ?? PLAIN
}
