import { computed, reactive, shallowRef, watch } from 'vue'
import { ApiError } from '@/api/http'
import { errorKey } from '@/locales'
import { load, save } from '@/platform/storage'
import { useTask } from '@/platform/task'
import { useNotice } from '@/stores/notice'
import { useSession } from '@/stores/session'
import { rulesOf } from '../../house_rules/choice'
import { fetchRuleSets } from '../../house_rules/useRuleSet'
import type { RuleSet } from '../../types'
import { scoreSheet, type Score } from '../api'
import { emptyHand, restored, toRequest } from './sheet'

const KEY = 'scoreSheet'

/** The sheet, which outlives the page, and what the server last made of it. */
export function useCalculator() {
  const session = useSession()
  const notice = useNotice()

  const sheet = reactive(restored(load(KEY, null)))
  const ruleSets = shallowRef<RuleSet[]>([])
  const failure = shallowRef<unknown>(null)
  const score = shallowRef<Score | null>(null)
  const fault = shallowRef<ApiError | null>(null)

  const ruleSet = computed(() => {
    const named = ruleSets.value.find(({ rules }) => rules.name === sheet.rules)
    return named && sheet.house ? { ...named, rules: rulesOf(sheet.house.config, named) } : named
  })

  fetchRuleSets()
    .then((listed) => {
      ruleSets.value = listed
      if (!ruleSet.value) sheet.rules = 'standard'
    })
    .catch((error: unknown) => (failure.value = error))

  watch(sheet, () => {
    fault.value = null
    save(KEY, sheet)
  })

  watch([ruleSet, () => sheet.seats], ([chosen]) => {
    if (chosen && !chosen.seats.includes(sheet.seats)) sheet.seats = Math.max(...chosen.seats)
    if (sheet.winner !== null && sheet.winner >= sheet.seats) sheet.winner = 0
  })

  const { run: submit, isRunning: isScoring } = useTask(async () => {
    if (!ruleSet.value) return
    const request = toRequest(sheet, ruleSet.value)
    score.value = null
    try {
      score.value = await scoreSheet(await session.signIn(), request)
    } catch (error) {
      if (error instanceof ApiError && !error.isTransient) fault.value = error
      else notice.show(errorKey(error))
    }
  })

  /** For the next round, with the same people and rules. */
  function clearCards() {
    const hands = sheet.hands.map(({ name }) => emptyHand(name))
    Object.assign(sheet, { hands, card: [], bonus: [] })
  }

  return { sheet, ruleSets, ruleSet, failure, score, fault, isScoring, submit, clearCards }
}
