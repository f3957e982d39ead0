import { onKeyStroke } from '@vueuse/core'
import { computed, watch } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import { isAloneWithBots } from '@/game-kit/table/roles'
import { useTableSession } from '@/game-kit/table/session'
import { persisted } from '@/shared/platform/storage'
import { useNotice } from '@/shared/ui/notice'

/** Controls, what lies over the table, and wherever a hurried tap might meet a new move. */
const NOT_THE_TABLE = [
  'button, a, input, textarea, [role=button]',
  '[role=dialog], .van-overlay, .paper',
  '.rail, [data-keep-clear=""], [data-fast-taps]',
].join()
/** A player is told that they can skip once they have sat through this many steps. */
const STEPS_BEFORE_TIP = 15

/** Lets a player who is alone with bots skip to their next decision, by a tap or the S key. */
export function useSkipping(snapshot: () => Snapshot) {
  const table = useTableSession()
  const notice = useNotice()
  const tip = persisted('skipTip', 'due', ['due', 'given'])
  let stepsWaited = 0
  let skippedStep: number | undefined

  const isOffered = computed(() => isAloneWithBots(snapshot()) && snapshot().pace !== 'instant')
  const isWaiting = computed(() => {
    const { status, paused, view } = snapshot()
    const { legal_actions, result } = view as { legal_actions: unknown[]; result: unknown }
    return isOffered.value && status === 'playing' && !paused && !result && !legal_actions.length
  })

  async function skip() {
    if (!isWaiting.value || skippedStep === snapshot().step) return
    tip.value = 'given'
    skippedStep = snapshot().step
    await table.command('skip')
    skippedStep = undefined
  }

  function skipIfOnTable({ target }: MouseEvent) {
    if (target instanceof Element && !target.closest(NOT_THE_TABLE)) void skip()
  }

  onKeyStroke(['s', 'S'], ({ target, ctrlKey, metaKey, altKey, repeat }) => {
    const isElsewhere = target instanceof Element && target.closest('.text-input, [role=dialog]')
    if (!(isElsewhere || ctrlKey || metaKey || altKey || repeat)) void skip()
  })

  watch(
    () => snapshot().step,
    () => {
      if (tip.value === 'given' || !isWaiting.value || ++stepsWaited < STEPS_BEFORE_TIP) return
      tip.value = 'given'
      notice.show('pace.tip')
    },
  )

  return { isOffered, isWaiting, skip, skipIfOnTable }
}
