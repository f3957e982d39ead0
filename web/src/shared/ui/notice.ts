import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { errorKey } from '@/shared/i18n'

const SHOWN_MS = 4500
const UNDO_SHOWN_MS = 10_000
const STEPS_SHOWN_MS = 15_000

/** The one passing message on screen, held as a translation key. */
export const useNotice = defineStore('notice', () => {
  const key = ref<string | null>(null)
  /** Takes back what the message reports. */
  const undo = shallowRef<(() => void) | null>(null)
  let timer: ReturnType<typeof setTimeout> | undefined

  function hide() {
    key.value = undo.value = null
  }

  function show(messageKey: string, shownMs = SHOWN_MS) {
    key.value = messageKey
    undo.value = null
    clearTimeout(timer)
    timer = setTimeout(hide, shownMs)
  }

  /** For steps to follow, which take longer to read. */
  const instruct = (messageKey: string) => show(messageKey, STEPS_SHOWN_MS)

  function offerUndo(messageKey: string, restore: () => void) {
    show(messageKey, UNDO_SHOWN_MS)
    undo.value = () => {
      hide()
      restore()
    }
  }

  /** For when the page that could take it back has gone. */
  function withdrawUndo() {
    if (undo.value) hide()
  }

  /** Runs `work`, and explains its failure to the player instead of throwing. */
  async function attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work()
    } catch (error) {
      show(errorKey(error))
      return undefined
    }
  }

  return { key, undo, show, instruct, offerUndo, withdrawUndo, attempt }
})
