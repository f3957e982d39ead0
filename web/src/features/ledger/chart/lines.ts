/** The geometry of the chart of running totals. Every `x` and `y` is from 0 to 1, and 0 is the top. */
import type { ChartPoint, Standing } from '../api'

const MOST_LINES = 10
const MOST_STEPS = 7

export interface Line {
  standing: Standing
  points: [x: number, y: number][]
}

/** Those who played the most, and the viewer, in the order of the standings. */
export function charted(standings: Standing[], ownId?: string): Standing[] {
  const weight = ({ user, rounds }: Standing) => (user.id === ownId ? Infinity : rounds)
  const kept = [...standings].sort((a, b) => weight(b) - weight(a)).slice(0, MOST_LINES)
  return standings.filter((each) => kept.includes(each))
}

/** The least of 1, 2, 5, 10, 20 and so on that crosses `span` in a few steps. */
function stepFor(span: number): number {
  const least = Math.max(1, span / MOST_STEPS)
  const power = 10 ** Math.floor(Math.log10(least))
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10)
}

export function layOut(chart: ChartPoint[], standings: Standing[]) {
  const totals = chart.flatMap((point) => standings.map(({ user }) => point.totals[user.id] ?? 0))
  const [low, high] = [Math.min(-1, ...totals), Math.max(1, ...totals)]
  const yOf = (total: number) => (high - total) / (high - low)

  const step = stepFor(high - low)
  const ticks = []
  for (let value = Math.ceil(low / step) * step || 0; value <= high; value += step) {
    ticks.push({ value, y: yOf(value) })
  }

  /** A latecomer's line starts from zero just before their first round. */
  const lines = standings.map((standing): Line => {
    const running = chart.map(({ totals }) => totals[standing.user.id])
    const first = running.findIndex((total) => total !== undefined)
    const points = [0, ...running].map((total = 0, index): [number, number] => [
      index / Math.max(1, chart.length),
      yOf(total),
    ])
    return { standing, points: points.slice(first) }
  })
  return { ticks, lines }
}
