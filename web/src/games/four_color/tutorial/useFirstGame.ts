import { useTask } from '@/shared/platform/task'
import { useNotice } from '@/shared/ui/notice'
import { useQuickPlay } from '@/game-kit/quick-play'
import { useSession } from '@/shared/session'
import { GAME } from '../types'
import { useProgress } from './progress'
import type { Lesson } from './script'

/** Closes the lesson with a real game of its rules, against the gentlest bots. */
export function useFirstGame({ name, rules }: Lesson) {
  const quickPlay = useQuickPlay()
  const session = useSession()
  const notice = useNotice()

  const { run: play, isRunning: isDealing } = useTask(async () => {
    const table = { game: GAME, config: { rules }, rounds: 4 }
    const hasLeft = await notice.attempt(async () =>
      quickPlay.play(await session.signIn(), table, 'easy'),
    )
    if (hasLeft) useProgress(name).forget()
  })

  return { play, isDealing }
}
