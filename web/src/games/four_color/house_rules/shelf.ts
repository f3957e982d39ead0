import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { routesFor } from '@/api/routes'
import { load, save } from '@/platform/storage'
import { useSession } from '@/stores/session'
import { GAME } from '../types'
import { choiceIn, tableOptions, type Choice } from './choice'

const SAVED = 'fourColor.savedRules'
const CHOSEN = 'fourColor.rules'
const SEATS = 'fourColor.seatsByRules'
const FULL_TABLE = 4

function stored(): Choice[] {
  const all = load<unknown>(SAVED, [])
  return Array.isArray(all) ? all.flatMap((each) => choiceIn(each) ?? []) : []
}

/** The rules for this device's next table, and those saved on it, which other tabs share. */
export const useHouseRules = defineStore('fourColorRules', () => {
  const session = useSession()
  const saved = shallowRef(stored())
  const chosen = shallowRef<Choice>(
    choiceIn(load(CHOSEN, null)) ?? { config: { rules: 'standard' } },
  )
  /** Each rule set has its own count, since each allows different ones. */
  const seatsByRules = shallowRef(load<Partial<Record<string, number>>>(SEATS, {}))
  const seats = computed({
    get: () => Number(seatsByRules.value[chosen.value.config.rules]) || FULL_TABLE,
    set(count) {
      seatsByRules.value = { ...seatsByRules.value, [chosen.value.config.rules]: count }
      save(SEATS, seatsByRules.value)
    },
  })
  watch(chosen, (choice) => save(CHOSEN, choice), { flush: 'sync' })

  const allBut = (name?: string) => stored().filter((each) => each.name !== name)

  /** In place of any with that name. False if it will last only as long as the page. */
  async function saveAs(wanted: string): Promise<boolean> {
    const { config } = chosen.value
    const routes = routesFor(await session.signIn())
    const { name } = await routes.shareRules({ game: GAME, name: wanted, config })
    chosen.value = { name, config }
    return save(SAVED, (saved.value = [...allBut(name), chosen.value]))
  }

  function remove({ name }: Choice) {
    save(SAVED, (saved.value = allBut(name)))
    if (chosen.value.name === name) chosen.value = { config: chosen.value.config }
  }

  const options = computed(() => tableOptions(chosen.value, seats.value))
  return { saved, chosen, seats, options, saveAs, remove }
})
