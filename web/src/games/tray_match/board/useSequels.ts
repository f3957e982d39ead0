import { ref } from 'vue'
import type { Routes } from '@/api/routes'
import type { Snapshot } from '@/api/types'
import { useDeal } from '@/games/shared/useDeal'
import { usePublicLink } from '@/platform/links'
import { useNotice } from '@/stores/notice'
import { useSession } from '@/stores/session'
import { useTable } from '@/stores/table'
import { GAME, type View } from '../types'

type Sequel = 'retry' | 'next' | 'share'

/** What may follow a finished level: the same one again, a new one, or a link to it. */
export function useSequels(snapshot: () => Snapshot, view: () => View) {
  const session = useSession()
  const notice = useNotice()
  const table = useTable()
  const { deal } = useDeal(GAME)

  const underWay = ref<Sequel | null>(null)
  const showsLink = ref(false)
  const sharedId = ref<string>()
  const link = usePublicLink(() => (sharedId.value ? `/l/${sharedId.value}` : null))

  const configOfLevel = async (routes: Routes) =>
    (await routes.record(snapshot().id, snapshot().round_number)).config

  const sequels: Record<Sequel, (routes: Routes) => Promise<unknown>> = {
    retry: async (routes) => deal(await configOfLevel(routes)),
    next() {
      const { variant, seat, status } = snapshot()
      // An unranked table may be tied to one deal, which a restart would lay again.
      if (variant && seat !== null && status === 'playing') return table.command('restart')
      return deal({ difficulty: view().difficulty, mode: view().mode })
    },
    async share(routes) {
      const level = { game: GAME, name: view().difficulty, config: await configOfLevel(routes) }
      sharedId.value = (await routes.shareRules(level)).id
      showsLink.value = true
    },
  }

  async function begin(sequel: Sequel) {
    if (underWay.value) return
    underWay.value = sequel
    await notice.attempt(() => session.call(sequels[sequel]))
    underWay.value = null
  }

  return { begin, underWay, link, showsLink }
}
