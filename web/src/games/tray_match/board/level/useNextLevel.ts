import { ref } from 'vue'
import { routesFor } from '@/shared/api/routes'
import type { Snapshot } from '@/shared/api/types'
import { useLocalGame } from '@/game-kit/solo/local-game'
import { useDeal } from '@/game-kit/solo/useDeal'
import { usePublicLink } from '@/shared/platform/links'
import { useNotice } from '@/shared/ui/notice'
import { useSession } from '@/shared/session'
import { useTableSession } from '@/game-kit/table/session'
import { GAME, type View } from '../../types'

type Choice = 'retry' | 'next' | 'share'

/** What may follow a finished level: the same one again, a new one, or a link to it. */
export function useNextLevel(snapshot: () => Snapshot, view: () => View) {
  const session = useSession()
  const notice = useNotice()
  const table = useTableSession()
  const local = useLocalGame()
  const { deal } = local ?? useDeal(GAME)

  const underWay = ref<Choice | null>(null)
  const showsLink = ref(false)
  const sharedId = ref<string>()
  const link = usePublicLink(() => (sharedId.value ? `/l/${sharedId.value}` : null))

  async function configOfLevel() {
    if (local) return local.config
    const { id, round_number } = snapshot()
    return (await session.call((routes) => routes.record(id, round_number))).config
  }

  const actions: Record<Choice, () => Promise<unknown>> = {
    retry: async () => deal(await configOfLevel()),
    next() {
      const { variant, seat, status } = snapshot()
      // An unranked table may be tied to one deal, which a restart would lay again.
      if (variant && seat !== null && status === 'playing') return table.command('restart')
      return deal({ difficulty: view().difficulty, mode: view().mode })
    },
    async share() {
      const level = { game: GAME, name: view().difficulty, config: await configOfLevel() }
      sharedId.value = (await routesFor(await session.signIn()).shareRules(level)).id
      showsLink.value = true
    },
  }

  async function begin(choice: Choice) {
    if (underWay.value) return
    underWay.value = choice
    await notice.attempt(actions[choice])
    underWay.value = null
  }

  return { begin, underWay, link, showsLink }
}
