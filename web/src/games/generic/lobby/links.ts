import { plugIns } from '@/game-kit/registry'
import { i18n } from '@/shared/i18n'

/** One more row on the front page. With more plug-ins than that, one link leads to them all. */
const MOST_HOME_LINKS = 2

export const pathOf = (game: string) => `/games/${encodeURIComponent(game)}`

export const homeLinks = () =>
  plugIns().length > MOST_HOME_LINKS
    ? [{ path: '/games', title: i18n.global.t('generic.moreGames') }]
    : plugIns().map(({ name, title }) => ({ path: pathOf(name), title }))
