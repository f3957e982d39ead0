import { onBeforeUnmount, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { ApiError } from '@/api/http'
import { routesFor } from '@/api/routes'
import { useSession } from '@/stores/session'
import { useTable } from '@/stores/table'
import { openLesson } from '../api'
import { lessonTableId, talksDone } from './progress'

/** Opens the table of the lesson in hand, or else of a new one. */
export function useLesson() {
  const { t } = useI18n()
  const session = useSession()
  const table = useTable()
  const failure = shallowRef<unknown>(null)
  let hasLeft = false

  async function enter(findTable: (token: string) => Promise<string>) {
    table.close()
    failure.value = null
    try {
      const id = await findTable(await session.signIn())
      if (!hasLeft) await table.open(id)
    } catch (error) {
      failure.value = error
    }
  }

  async function deal(token: string) {
    const given = lessonTableId.value
    // The server limits unfinished tables. One that is gone, or another's, needs no ending.
    if (given) await Promise.allSettled([routesFor(token).command(given, 'end')])
    const { id } = await openLesson(token, t('learning.tutorial.title'))
    talksDone.value = 0
    return (lessonTableId.value = id)
  }

  const restart = () => enter(deal)
  const resume = () => enter(async (token) => lessonTableId.value ?? deal(token))

  watch(
    () => table.refusal,
    (refusal) => {
      // The remembered table is gone, or belongs to whoever was signed in before.
      if (refusal instanceof ApiError && [403, 404].includes(refusal.status)) void restart()
      else if (refusal) failure.value = refusal
    },
  )
  // A sign-in that lapses in mid-lesson.
  watch(
    () => session.token,
    (token) => token ?? (table.snapshot && resume()),
  )
  onBeforeUnmount(() => {
    hasLeft = true
    table.close()
  })
  void resume()

  return { failure, restart }
}
