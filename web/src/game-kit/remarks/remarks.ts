import { inject, provide, reactive, watch, type InjectionKey } from 'vue'
import type { Phrase } from '@/shared/api/types'
import { useSettings } from '@/shared/settings'
import { useTableSession } from '@/game-kit/table/session'

const SHOWN_MS = 5000

/** A set phrase, or else the text of a message. */
export interface Remark {
  phrase?: Phrase
  text?: string
  isClip?: boolean
}

function trackRemarks() {
  const table = useTableSession()
  const settings = useSettings()
  const timers = new Map<number, ReturnType<typeof setTimeout>>()
  const remarks = reactive({
    bySeat: new Map<number, Remark>(),
    latestPhrase: null as { seat: number; phrase: Phrase } | null,
    /** Whether there is anyone to talk to. */
    hasTalk: false,
    isTalkOpen: false,
    unread: 0,
    show,
    hide,
  })

  function show(seat: number, remark: Remark): void {
    if (settings.muted && seat !== table.snapshot?.seat) return
    hide(seat)
    remarks.bySeat.set(seat, remark)
    if (remark.phrase) remarks.latestPhrase = { seat, phrase: remark.phrase }
    timers.set(
      seat,
      setTimeout(() => hide(seat), SHOWN_MS),
    )
  }

  function hide(seat: number): void {
    clearTimeout(timers.get(seat))
    remarks.bySeat.delete(seat)
    if (remarks.latestPhrase?.seat === seat) remarks.latestPhrase = null
  }

  const hideAll = () => [...remarks.bySeat.keys()].forEach(hide)

  watch(
    () => table.snapshot,
    (now, before) => {
      // What was said before we came is not said again.
      if (!now || now.id !== before?.id) return hideAll()
      now.seats.forEach(({ said }, seat) => {
        if (said && said.number !== before.seats[seat]?.said?.number) {
          show(seat, { phrase: said.phrase })
        }
      })
    },
  )
  watch(() => settings.muted, hideAll)

  return remarks
}

export type Remarks = ReturnType<typeof trackRemarks>
const KEY: InjectionKey<Remarks> = Symbol('remarks')

export function provideRemarks(): Remarks {
  const remarks = trackRemarks()
  provide(KEY, remarks)
  return remarks
}

/** What is being said at the table just now. Null where nobody can talk, as in a lesson. */
export const useRemarks = () => inject(KEY, null)
