import type { Phrase } from '@/shared/api/types'

export const SENTENCES: readonly Phrase[] = [
  'hello',
  'good_luck',
  'your_turn',
  'one_moment',
  'well_played',
  'oops',
  'thanks',
  'goodbye',
]

export const EMOJI: Partial<Record<Phrase, string>> = {
  thumbs_up: '👍',
  laugh: '😄',
  surprise: '😮',
  cry: '😢',
  tea: '🍵',
  applause: '👏',
}
