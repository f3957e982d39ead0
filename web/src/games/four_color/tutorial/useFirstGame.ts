import { useTask } from '@/shared/platform/task'
import { useNotice } from '@/shared/ui/notice'
import { useQuickPlay } from '@/game-kit/quick-play'
import { useSession } from '@/shared/session'
import { GAME } from '../types'
import { forgetProgress } from './progress'

/** Closes the lesson with a real game, against the gentlest bots. */
export function useFirstGame() {
  const quickPlay = useQuickPlay()
  const session = useSession()
  const notice = useNotice()

  const { run: play, isRunning: isDealing } = useTask(async () => {
    const hasLeft = await notice.attempt(async () =>
      quickPlay.play(await session.signIn(), { game: GAME, rounds: 4 }, 'easy'),
    )
    if (hasLeft) forgetProgress()
  })

  return { play, isDealing }
}
