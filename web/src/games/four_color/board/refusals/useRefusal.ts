import { useTimeoutFn } from '@vueuse/core'
import { shallowRef, watch } from 'vue'
import { forcedPass, mustAct } from '../turn'
import type { Card, RuleSet, View } from '../../types'
import { limitOn, type Lock } from './locks'
import { obstacleTo } from './offers'

/** Long enough to read slowly, while the others play on. */
const SHOWN_MS = 5000

export interface Refusal {
  card: Card
  /** Of a message under `four_color`. */
  key: string
}

/** Why the card that was last tapped cannot be discarded or taken. A decision begun or made ends it. */
export function useRefusal(view: () => View, ruleSet: () => RuleSet | undefined) {
  const refusal = shallowRef<Refusal>()
  const withdraw = () => (refusal.value = undefined)
  const { start } = useTimeoutFn(withdraw, SHOWN_MS, { immediate: false })

  function show(card: Card, key: string) {
    refusal.value = { card, key }
    start()
  }

  const explainLock = (card: Card, lock: Lock) => show(card, `locks.${lock}`)

  function explainOffer() {
    const { offered } = view()
    if (offered) show(offered.card, `obstacles.${obstacleTo(view(), ruleSet()?.soldier_pairs)}`)
  }

  watch(
    () => !!view().result || (mustAct(view()) && JSON.stringify(view().legal_actions)),
    withdraw,
  )
  // A flip that seems to fit is passed on too soon to be tapped.
  watch(
    () => !!forcedPass(view()) && !!(limitOn('chi', view()) ?? limitOn('peng', view())),
    (isBarred) => isBarred && explainOffer(),
    { immediate: true },
  )

  return { refusal, explainLock, explainOffer, withdraw }
}
