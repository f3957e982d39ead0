/** Standings as a picture for a group chat. It has the light theme's colours, whatever the phone's. */
import { personName, signed } from '@/game-kit/seats/names'
import type { Circle } from '@/shared/api/types'
import { i18n } from '@/shared/i18n'
import type { ChartPoint, Standing } from '../api'
import { inkOf } from '../chart/inks'
import { charted, layOut } from '../chart/lines'
import { placeOf } from '../standings'

export interface Result {
  circle: Circle
  title: string
  dates: string
  rules: string
  standings: Standing[]
  chart: ChartPoint[]
}

type Pen = CanvasRenderingContext2D
type Spot = [x: number, y: number]
type Box = [x: number, y: number, width: number, height: number]

/** Lengths are in the units of a small phone's screen, and each is `SCALE` pixels. */
const SCALE = 3
const WIDTH = 360
const HEAD = 168
const ROW = 52
const CHART = 140
const FOOT = 44
const MOST_ROWS = 20

const [PAPER, RAISED, RULE] = ['#f8f1e0', '#fffcf3', '#d9caa5']
const [INK, SOFT_INK, GAIN, LOSS] = ['#2a2118', '#655640', '#a82a1a', '#17604f']
const [BRASS, ON_FELT] = ['#f0d48e', '#c3d6c9']
const FAN = { 帥: '#f0c63c', 仕: '#dc5a40', 將: '#58a870', 士: '#f7f2e4' }

function font(size: number, family: 'text' | 'heading' | 'brush', weight = 400): string {
  const names = getComputedStyle(document.documentElement).getPropertyValue(`--font-${family}`)
  return `${weight} ${size}px ${names.replace(/\s+/g, ' ')}`
}

interface Lettering {
  font: string
  color: string
  align?: CanvasTextAlign
  /** Longer text ends in an ellipsis. */
  room?: number
}

/** Returns the width that it took. */
function write(pen: Pen, text: string, x: number, y: number, look: Lettering): number {
  Object.assign(pen, { font: look.font, fillStyle: look.color, textAlign: look.align ?? 'left' })
  const letters = Array.from(text)
  while (letters.length && pen.measureText(text).width > (look.room ?? WIDTH - 48)) {
    letters.pop()
    text = `${letters.join('')}…`
  }
  pen.fillText(text, x, y)
  return pen.measureText(text).width
}

function plate(pen: Pen, [x, y, width, height]: Box, radius: number, fill: string, edge = fill) {
  pen.beginPath()
  pen.moveTo(x + radius, y)
  pen.arcTo(x + width, y, x + width, y + height, radius)
  pen.arcTo(x + width, y + height, x, y + height, radius)
  pen.arcTo(x, y + height, x, y, radius)
  pen.arcTo(x, y, x + width, y, radius)
  Object.assign(pen, { fillStyle: fill, strokeStyle: edge, lineWidth: 1 })
  pen.fill()
  pen.stroke()
}

function stroke(pen: Pen, points: Spot[], color: string, width: number) {
  pen.beginPath()
  for (const [x, y] of points) pen.lineTo(x, y)
  Object.assign(pen, { strokeStyle: color, lineWidth: width, lineJoin: 'round', lineCap: 'round' })
  pen.stroke()
}

function drawFelt(pen: Pen, height: number) {
  const light = pen.createRadialGradient(WIDTH / 2, 60, 0, WIDTH / 2, 60, height)
  light.addColorStop(0, '#216553')
  light.addColorStop(1, '#0b2d26')
  pen.fillStyle = light
  pen.fillRect(0, 0, WIDTH, height)
}

function drawHead(pen: Pen, { circle, title, dates, rules }: Result) {
  Object.entries(FAN).forEach(([glyph, color], index) => {
    pen.save()
    pen.translate(WIDTH / 2, 104)
    pen.rotate((index - 1.5) * 0.25)
    plate(pen, [-10, -86, 20, 54], 4, color, 'rgba(0, 0, 0, 0.35)')
    write(pen, glyph, 0, -74, { font: font(14, 'brush'), color: INK, align: 'center' })
    pen.restore()
  })
  const centred = (text: string, y: number, look: Lettering) =>
    write(pen, text, WIDTH / 2, y, { ...look, align: 'center' })
  centred(circle.name, 98, { font: font(26, 'heading', 700), color: BRASS })
  centred(title, 127, { font: font(16, 'text', 600), color: PAPER })
  centred(`${dates} · ${rules}`, 148, { font: font(11, 'text'), color: ON_FELT, room: WIDTH - 16 })
}

function drawRow(pen: Pen, standing: Standing, place: number, ink: string, top: number) {
  const { t } = i18n.global
  const { user, points, rounds, wins, bot_rounds } = standing
  const [middle, name] = [top + ROW / 2, personName(user)]
  if (place === 1) plate(pen, [26, top + 2, WIDTH - 52, ROW - 4], 10, RAISED, '#dcb765')
  write(pen, String(place), 42, middle, {
    font: font(18, 'brush'),
    color: SOFT_INK,
    align: 'center',
  })
  plate(pen, [57, middle - 16, 32, 32], 16, ink)
  const [initial = ''] = name.toUpperCase()
  write(pen, initial, 73, middle + 1, {
    font: font(16, 'heading', 700),
    color: PAPER,
    align: 'center',
  })
  const color = points > 0 ? GAIN : points < 0 ? LOSS : INK
  const taken = write(pen, signed(points), WIDTH - 36, middle + 1, {
    font: font(22, 'text', 700),
    color,
    align: 'right',
  })
  const room = WIDTH - 142 - taken
  const figures = [t('ledger.roundCount', rounds), t('ledger.winCount', wins)]
  if (bot_rounds) figures.push(t('ledger.botRounds', bot_rounds))
  write(pen, name, 98, middle - 8, { font: font(16, 'text', 600), color: INK, room })
  write(pen, figures.join(' · '), 98, middle + 11, {
    font: font(11, 'text'),
    color: SOFT_INK,
    room,
  })
}

function drawChart(pen: Pen, { circle, chart }: Result, people: Standing[], top: number) {
  const { ticks, lines } = layOut(chart, people)
  const spot = (x: number, y: number): Spot => [66 + x * (WIDTH - 106), top + 14 + y * (CHART - 28)]
  for (const { value, y } of ticks) {
    stroke(pen, [spot(0, y), spot(1, y)], value ? RULE : SOFT_INK, 0.6)
    write(pen, signed(value), 60, spot(0, y)[1], {
      font: font(9, 'text'),
      color: SOFT_INK,
      align: 'right',
    })
  }
  for (const { standing, points } of lines) {
    const { light, dashes } = inkOf(circle, people, standing)
    const spots = points.map(([x, y]) => spot(x, y))
    pen.setLineDash(dashes)
    stroke(pen, spots, light, 2)
    pen.setLineDash([])
    for (const [x, y] of spots.slice(-1)) plate(pen, [x - 3, y - 3, 6, 6], 3, light)
  }
}

export async function drawResult(result: Result): Promise<HTMLCanvasElement> {
  // A canvas does not wait for a font. If one does not come, another stands in.
  const fonts = [
    font(14, 'brush'),
    ...(['text', 'heading'] as const).flatMap((family) =>
      [400, 700].map((weight) => font(14, family, weight)),
    ),
  ]
  const words = JSON.stringify(result)
  await Promise.all(fonts.map((each) => document.fonts.load(each, words))).catch(() => undefined)
  const { circle, standings, chart } = result
  const [rows, people] = [standings.slice(0, MOST_ROWS), charted(standings)]
  const chartTop = HEAD + 10 + rows.length * ROW
  const bottom = chartTop + (chart.length > 1 ? CHART : 0) + 10

  const canvas = document.createElement('canvas')
  Object.assign(canvas, { width: WIDTH * SCALE, height: (bottom + FOOT) * SCALE })
  const pen = canvas.getContext('2d')
  if (!pen) throw new Error('This browser cannot draw.')
  pen.scale(SCALE, SCALE)
  pen.textBaseline = 'middle'

  drawFelt(pen, bottom + FOOT)
  drawHead(pen, result)
  plate(pen, [16, HEAD, WIDTH - 32, bottom - HEAD], 18, PAPER)
  plate(pen, [20, HEAD + 4, WIDTH - 40, bottom - HEAD - 8], 14, PAPER, RULE)
  rows.forEach((standing, index) => {
    const ink = inkOf(circle, people, standing).light
    drawRow(pen, standing, placeOf(standings, standing), ink, HEAD + 10 + index * ROW)
  })
  if (chart.length > 1) drawChart(pen, result, people, chartTop)
  const unlisted = standings.length - rows.length
  const foot = unlisted ? i18n.global.t('ledger.picture.others', { n: unlisted }) : 'Cardhall'
  write(pen, foot, WIDTH / 2, bottom + FOOT / 2, {
    font: font(13, 'heading'),
    color: BRASS,
    align: 'center',
  })
  return canvas
}
