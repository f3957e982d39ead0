import { computed, ref, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { onChange } from '@/shared/api/changes'
import { useFetched } from '@/shared/session/useFetched'
import { ledgerOf, PERIODS, type Selection } from './api'

/** One part of a circle's ledger, kept up to date. The address says which, so Back returns to it. */
export function useLedger(circleId: () => string) {
  const [route, router] = [useRoute(), useRouter()]

  const asked = computed((): Selection => {
    const text = (name: string) => String(route.query[name] ?? '') || undefined
    return {
      period: PERIODS.find((period) => period === text('period')) ?? 'season',
      number: Number(/^[1-9]\d{0,8}$/.exec(text('number') ?? '')) || undefined,
      game: text('game'),
      rules: text('rules'),
    }
  })
  const select = (selection: Selection) => router.replace({ query: { ...selection } })

  const { value, error, load } = useFetched(
    () => JSON.stringify([circleId(), asked.value]),
    async (routes) => {
      const [ledger, wanted] = [ledgerOf(routes, circleId()), asked.value]
      const overview = await ledger.overview(wanted)
      const { game, rules, season, evening } = overview.selection
      const selection: Selection = {
        period: wanted.period,
        number: (season ?? evening) || undefined,
        game: game ?? undefined,
        rules: rules ?? undefined,
      }
      return { ...overview, selection, standings: await ledger.standings(selection) }
    },
  )
  onChange(circleId, 'ledger', () => void load())

  /** It stays while another evening loads, so that the buttons between evenings do too. */
  const lastEvening = ref(0)
  watch(value, (shown) => shown && (lastEvening.value = shown.last_evening ?? 0))

  return { asked, select, shown: value, lastEvening, error, load }
}
