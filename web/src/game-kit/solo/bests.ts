import { defineStore } from 'pinia'
import { shallowReactive, shallowRef } from 'vue'
import type { Snapshot, Wire } from '@/shared/api/types'
import { load, save } from '@/shared/platform/storage'
import { useSession } from '@/shared/session'
import { dealRound, loadSolo, variantOf } from './dealing'

export type Best = Pick<Wire['Best'], 'cost' | 'seconds'>
type Bests = Partial<Record<string, Best>>

const beats = (a: Best, b: Best) => (a.cost - b.cost || a.seconds - b.seconds) < 0

/** A store of a game's best result in each variant, of those on this device and on the account. */
export function defineBests(game: string, storageKey: string, leastCost: number) {
  function isBest(value: unknown): value is Best {
    const { cost, seconds } = Object(value)
    return Number.isInteger(cost) && cost >= leastCost && Number.isFinite(seconds) && seconds >= 0
  }

  const stored = (): Bests =>
    Object.fromEntries(
      Object.entries(load<object>(storageKey, {})).filter(([, best]) => isBest(best)),
    )

  async function nameVariant(config: object) {
    const [client, round] = await Promise.all([loadSolo(game), dealRound(game, config)])
    return variantOf(client, round.asked, client.rules.init(round.config))
  }

  return defineStore(storageKey, () => {
    const session = useSession()
    const byVariant = shallowRef(stored())

    function offer(variant: string, { cost, seconds }: Best) {
      // Read afresh, since another tab may have played.
      const all = stored()
      const known = all[variant]
      if (!known || beats({ cost, seconds }, known)) all[variant] = { cost, seconds }
      save(storageKey, (byVariant.value = all))
    }

    /** Keeps the win on show, if it is the viewer's own and is ranked. */
    function offerWin({ variant, seat, elapsed_seconds }: Snapshot, cost: number) {
      if (variant && seat !== null) offer(variant, { cost, seconds: elapsed_seconds ?? 0 })
    }

    /** The best that the round on show is up against. `cost` is the round's own, if it was won. */
    function standing({ variant, seat, elapsed_seconds }: Snapshot, cost: number | null) {
      const best = variant && seat !== null ? byVariant.value[variant] : undefined
      if (!best) return undefined
      const isNew = cost !== null && !beats(best, { cost, seconds: elapsed_seconds ?? 0 })
      return { ...best, isNew }
    }

    /** The name of each config's variant, by the config's JSON. */
    const variants = shallowReactive(new Map<string, string | null>())
    const asked = new Set<string>()

    /**
     * The best result of a game that is yet to be dealt from `config`. It is null if there is none,
     * and undefined until a trial deal, which this starts, has named the variant.
     */
    function bestFor(config: object): Best | null | undefined {
      if (Object.keys(byVariant.value).length === 0) return null
      const key = JSON.stringify(config)
      if (!asked.has(key)) {
        asked.add(key)
        nameVariant(config).then(
          (variant) => variants.set(key, variant),
          () => asked.delete(key),
        )
      }
      const variant = variants.get(key)
      if (variant === undefined) return undefined
      return variant === null ? null : (byVariant.value[variant] ?? null)
    }

    /** Without a user or a connection, the device's own results will do. */
    async function fetchFromAccount() {
      const bests = await session.call((routes) => routes.bests()).catch(() => [])
      for (const best of bests) if (best.game === game) offer(best.variant, best)
    }

    return { offerWin, standing, bestFor, fetchFromAccount }
  })
}
