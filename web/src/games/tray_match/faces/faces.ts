import { i18n } from '@/shared/i18n'
import type { View } from '../types'

const PICTURES = new Map(
  Object.entries(import.meta.glob<string>('../art/*.svg', { eager: true, import: 'default' })).map(
    ([path, url]) => [path.replace(/^.*\/|\.svg$/g, ''), url],
  ),
)

/** Each colour has a pattern of its own, for those who cannot tell the colours apart. */
const PAINTS = {
  red: { fill: 'solid', ink: '#cc2a1a' },
  blue: { fill: 'striped', ink: '#1650b0', ground: '#cfe3fb' },
  green: { fill: 'dotted', ink: '#135c2c', ground: '#8fd98a' },
  gold: { fill: 'checked', ink: '#946200', ground: '#ffd43b' },
}
const COLORED_SHAPE = /^(red|blue|green|gold)-(circle|square|triangle|diamond|star)$/

export const SAMPLES: Record<View['mode'], string[]> = {
  pictures: ['bamboo', 'plum', 'koi', 'lantern', 'moon'],
  color_shape: ['blue-circle', 'red-star', 'gold-diamond', 'green-triangle', 'blue-star'],
}

export const pictureOf = (face: string) => PICTURES.get(face)

export function shapeOf(face: string) {
  const [, color, shape] = COLORED_SHAPE.exec(face) ?? []
  return color && shape ? { color, shape, paint: PAINTS[color as keyof typeof PAINTS] } : undefined
}

/** A face that is neither a picture nor a shape is its own name. */
export function faceName(face: string | null): string {
  const { t } = i18n.global
  if (face === null) return t('tray_match.unseen')
  if (PICTURES.has(face)) return t(`tray_match.pictures.${face}`)
  const parts = shapeOf(face)
  if (!parts) return face
  return t('tray_match.coloredShape', {
    color: t(`tray_match.colors.${parts.color}`),
    shape: t(`tray_match.shapes.${parts.shape}`),
  })
}
