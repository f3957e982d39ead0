/** The name that a result is ranked under. It has all that makes a round harder or quicker. */
import { groupCount, type State } from './state'
import { DEFAULT_THEME, THEMES, type ThemeName } from './themes'

export function variantOf(state: State, delayMs: number): string {
  const { grid_cols, grid_rows, max_face_up_count, time_limit_seconds } = state.board
  const theme = themeInPlay(state)
  const parts = [
    `${Math.max(grid_cols, grid_rows)}x${Math.min(grid_cols, grid_rows)}`,
    `groups of ${max_face_up_count}`,
  ]
  if (time_limit_seconds) parts.push(`timed ${sixDigits(time_limit_seconds)} s`)
  if (theme !== DEFAULT_THEME) parts.push(theme ?? 'own deck')
  if (delayMs !== THEMES[theme ?? DEFAULT_THEME].flip_back_delay_ms) parts.push(`${delayMs} ms`)
  return parts.join(', ')
}

/** A config may name a theme and still bring faces of its own. */
function themeInPlay(state: State): ThemeName | null {
  const { theme } = state.board
  const faces = new Set(state.cards.map(({ face }) => face))
  if (!theme || faces.size !== groupCount(state)) return null
  return [...faces].every((face) => THEMES[theme].faces.includes(face)) ? theme : null
}

/** As Python's format `g`, which rounds an exact half to the even digit. */
function sixDigits(number: number): string {
  const halfAfterEven = /^(\d\.\d{4}[02468])50*(e.*)$/.exec(number.toExponential(40))
  const rounded = halfAfterEven ? halfAfterEven.slice(1).join('') : number.toExponential(5)
  if (Number(rounded) >= 1e-4) return String(Number(rounded))
  return rounded.replace(/\.?0*e/, 'e').replace(/-(\d)$/, '-0$1')
}
