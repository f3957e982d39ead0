import { i18n } from '@/shared/i18n'
import { faceName } from '../faces/faces'
import { POWER_UPS, type View } from '../types'
import { idsIn, isFull, takenBetween, type Position } from './position'

export const tilesLeft = ({ tiles, tray }: Position) => tiles.length + tray.length

export const powerUpBetween = (before: View, now: View) =>
  POWER_UPS.find((name) => now.power_ups[name] < before.power_ups[name])

/** The pick that led from one position to the next, or the match that an unseen tile has made. */
export function pickBetween(before: Position, now: Position) {
  const remaining = idsIn(now)
  const cleared = before.tray.find(({ id }) => !remaining.has(id))
  const tile = cleared ?? takenBetween(before, now).pop()
  return tile && { face: tile.face, isMatch: !remaining.has(tile.id) }
}

export function describePick(before: Position, now: Position): string | undefined {
  const pick = pickBetween(before, now)
  if (!pick) return undefined
  const { t } = i18n.global
  const face = faceName(pick.face)
  if (pick.isMatch) return t('tray_match.told.match', { face, n: tilesLeft(now) })
  if (isFull(now)) return t('tray_match.told.full', { face })
  return t('tray_match.told.pick', { face, n: now.tray.length, total: now.capacity })
}
