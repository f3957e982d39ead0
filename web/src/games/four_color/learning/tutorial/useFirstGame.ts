import { useRouter } from 'vue-router'
import { useTask } from '@/platform/task'
import { useNotice } from '@/stores/notice'
import { dealQuickGame } from '@/stores/quick-play'
import { useSession } from '@/stores/session'
import { GAME } from '../../types'
import { lessonTableId } from './progress'

/** Closes the lesson with a real game, against the gentlest bots. */
export function useFirstGame() {
  const router = useRouter()
  const session = useSession()
  const notice = useNotice()

  const { run: play, isRunning: isDealing } = useTask(async () => {
    const id = await notice.attempt(() =>
      session.call((routes) => dealQuickGame(routes, { game: GAME, rounds: 4 }, 'easy')),
    )
    if (!id) return
    lessonTableId.value = null
    await router.push(`/t/${id}`)
  })

  return { play, isDealing }
}
