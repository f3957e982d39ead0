import { useRouter } from 'vue-router'
import { routesFor } from '@/api/routes'
import type { BotLevel } from '@/api/types'
import { useTask } from '@/platform/task'
import { useNotice } from '@/stores/notice'
import { dealQuickGame } from '@/stores/quick-play'
import { useSession } from '@/stores/session'

/** Deals a game, alone or against one bot, and goes to its table. */
export function useDeal(game: string) {
  const router = useRouter()
  const session = useSession()
  const notice = useNotice()

  const { run: deal, isRunning: isDealing } = useTask((config: object, bot?: BotLevel) =>
    notice.attempt(async () => {
      // A bot thinks before every card, which at the natural pace is a long wait.
      const table = { game, config: { ...config }, seats: bot ? 2 : 1 }
      const routes = routesFor(await session.signIn())
      const id = await dealQuickGame(routes, { ...table, pace: bot ? 'brisk' : 'natural' }, bot)
      await router.push(`/t/${id}`)
    }),
  )

  return { deal, isDealing }
}
