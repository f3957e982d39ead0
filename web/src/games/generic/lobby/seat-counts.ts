import { i18n } from '@/shared/i18n'

/** "2–4 players" for a run of counts, and "2 / 4 players" for any others. */
export function seatsInWords(counts: number[]): string {
  const { t } = i18n.global
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)]
  if (most === 1) return t('generic.alone')
  const isRun = counts.length > 1 && counts.length === most - fewest + 1
  return t('generic.players', { n: isRun ? `${fewest}–${most}` : counts.join(' / ') })
}
