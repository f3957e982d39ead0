import { computed, reactive, shallowRef, watch } from 'vue'
import type { TableOptions } from '@/game-kit/contract'
import { ApiError } from '@/shared/api/http'
import { errorKey } from '@/shared/i18n'
import { load, save } from '@/shared/platform/storage'
import { useTask } from '@/shared/platform/task'
import { useNotice } from '@/shared/ui/notice'
import { allowedBy, changesIn, rulesOf } from '../house_rules/choice'
import { DEFAULT_RULES, fetchRuleSets } from '../house_rules/rule-sets'
import type { RuleSet } from '../types'
import { scoreSheet, type Score } from '../api'
import { emptyHand, hasCards, restored, toRequest, type Sheet } from './sheet'

const KEY = 'scoreSheet'

function setUpAs(sheet: Sheet, { config: given, rules_name, seats }: TableOptions) {
  const config = { rules: DEFAULT_RULES, ...given }
  const isHouse = !!rules_name || changesIn(config).length > 0
  sheet.rules = config.rules
  sheet.house = isHouse ? { config, name: rules_name || undefined } : null
  sheet.seats = seats ?? sheet.seats
}

/**
 * The sheet, which outlives the page, and what the server last made of it. A sheet that has not
 * been begun takes the `usual` rules.
 */
export function useCalculator(usual?: TableOptions) {
  const notice = useNotice()

  const sheet = reactive(restored(load(KEY, null)))
  const isBegun = hasCards(sheet) || sheet.winner === null
  if (usual && !isBegun) setUpAs(sheet, usual)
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
      sheet.house &&= allowedBy(listed, sheet.house)
      if (!ruleSet.value) sheet.rules = DEFAULT_RULES
    })
    .catch((error: unknown) => (failure.value = error))

  watch(sheet, () => {
    fault.value = null
    save(KEY, sheet)
  })

  watch([ruleSet, () => sheet.seats], ([chosen]) => {
    if (chosen && !chosen.seats.includes(sheet.seats)) sheet.seats = Math.max(...chosen.seats)
    if (sheet.winner !== null && sheet.winner >= sheet.seats) sheet.winner = 0
    if (sheet.stuck !== null && (chosen?.stuck_payment === 0 || sheet.stuck >= sheet.seats)) {
      Object.assign(sheet, { winner: 0, stuck: null })
    }
  })

  const { run: submit, isRunning: isScoring } = useTask(async () => {
    if (!ruleSet.value) return
    const request = toRequest(sheet, ruleSet.value)
    score.value = null
    try {
      score.value = await scoreSheet(request)
    } catch (error) {
      if (error instanceof ApiError && !error.isTransient) fault.value = error
      else notice.show(errorKey(error))
    }
  })

  /** For the next round, with the same people and rules. */
  function clearCards({ mayUndo }: { mayUndo: boolean }) {
    const before = { ...sheet }
    const hands = sheet.hands.map(({ name }) => emptyHand(name))
    Object.assign(sheet, { hands, card: [], bonus: [], winner: sheet.winner ?? 0, stuck: null })
    if (mayUndo && hasCards(before)) {
      notice.offerUndo('undo.cardsCleared', () => Object.assign(sheet, before))
    }
  }

  return { sheet, isBegun, ruleSet, failure, score, fault, isScoring, submit, clearCards }
}
