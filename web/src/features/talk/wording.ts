import { personName } from '@/game-kit/seats/names'
import { i18n } from '@/shared/i18n'
import { isolated } from '@/shared/platform/text'
import type { Message } from './api'

export const wholeSeconds = (seconds?: number | null) => Math.max(1, Math.round(seconds ?? 0))

/** A message as one piece of text, without its author. */
export function summaryOf({ kind, text, seconds }: Message): string {
  const { t } = i18n.global
  if (kind === 'clip') return t('talk.clip', { n: wholeSeconds(seconds) })
  return kind === 'call' ? t('talk.call') : text
}

export const authorOf = ({ user }: Message) => isolated(personName(user))

/** Picks the glaze of a person's avatar, as the circle's own pages do. */
export const glazeOf = ({ user }: Message) => user.id.charCodeAt(0)
