/** The only file outside `games/` that names a game. */
import { registerGames } from '@/game-kit/registry'
import { fourColor, fourColorFrontPage } from '@/games/four_color'
import { genericSupport } from '@/games/generic'
import { memoryMatch } from '@/games/memory_match'
import { trayMatch } from '@/games/tray_match'

registerGames({
  clients: { four_color: fourColor, memory_match: memoryMatch, tray_match: trayMatch },
  main: { name: 'four_color', frontPage: fourColorFrontPage },
  plugInSupport: genericSupport,
})
