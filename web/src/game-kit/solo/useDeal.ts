import { computed } from 'vue'
import type { BotLevel } from '@/shared/api/types'
import { useTask } from '@/shared/platform/task'
import { useNotice } from '@/shared/ui/notice'
import { useQuickPlay } from '../quick-play'
import { useSession } from '@/shared/session'

/** Deals a game, alone or against one bot, and goes to its table, or to an unfinished one. */
export function useDeal(game: string) {
  const quickPlay = useQuickPlay()
  const session = useSession()
  const notice = useNotice()

  const { run: deal, isRunning } = useTask((config: object, bot?: BotLevel) =>
    notice.attempt(async () => {
      const table = { game, config: { ...config }, seats: bot ? 2 : 1 }
      await quickPlay.play(await session.signIn(), table, bot)
    }),
  )

  return { deal, isDealing: computed(() => isRunning.value && !quickPlay.question) }
}
