import { i18n } from '@/shared/i18n'

/** The first pair of the word list that the editor gives as an example. */
export const examplePair = () => i18n.global.t('memory_match.deck.example').split(/, |\n/, 2)
