import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { routesFor, type Routes } from '@/shared/api/routes'
import { isSameName } from '@/shared/platform/names'
import { load, save } from '@/shared/platform/storage'
import { useSession } from '@/shared/session'
import {
  allowedBy,
  besides,
  choiceIn,
  FULL_TABLE,
  isSameConfig,
  seatsUnder,
  tableOptions,
  type Choice,
} from '../choice'
import { defaultRules, fetchRuleSets, findRuleSet, listedRuleSets } from '../rule-sets'
import { forget, listSaved, upload, type SavedChoice } from './account'

/** Where earlier releases kept saved rules. They move to the first person who can take them. */
const SAVED = 'fourColor.savedRules'
const CHOSEN = 'fourColor.rules'
const SEATS = 'fourColor.seatsByRules'

function stored(): Choice[] {
  const all = load<unknown>(SAVED, [])
  return Array.isArray(all) ? all.flatMap((each) => choiceIn(each) ?? []) : []
}

/** What is stored stays as it is, since the server may offer it again. */
function allowed(choice: Choice | null): Choice | null {
  const ruleSets = listedRuleSets()
  return choice && ruleSets ? allowedBy(ruleSets, choice) : choice
}

/** The rules for this device's next table, and those that its user has saved. */
export const useHouseRules = defineStore('fourColorRules', () => {
  const session = useSession()
  // Early, so that the choices are there when the form opens. The form reports a failure.
  fetchRuleSets().catch(() => undefined)

  const inBrowser = shallowRef(stored())
  const inAccount = shallowRef<SavedChoice[]>([])
  watch(
    () => session.token,
    () => (inAccount.value = []),
    { flush: 'sync' },
  )
  /** One for each name. */
  const saved = computed((): SavedChoice[] => {
    const all: SavedChoice[] = [...inAccount.value, ...inBrowser.value]
    return [...new Map(all.map((each) => [each.name, each])).values()]
      .flatMap((each) => (allowed(each) ? { ...each, ...allowed(each) } : []))
      .sort((a, b) => (a.name ?? '').localeCompare(b.name ?? ''))
  })
  const lastChosen = shallowRef(choiceIn(load(CHOSEN, null)))
  const chosen = computed({
    get: (): Choice => allowed(lastChosen.value) ?? { config: { rules: defaultRules() } },
    set: (choice) => save(CHOSEN, (lastChosen.value = choice)),
  })
  /** Each rule set has its own count, since each allows different ones. */
  const seatsByRules = shallowRef(load<Partial<Record<string, number>>>(SEATS, {}))
  const seats = computed({
    get() {
      const { rules } = chosen.value.config
      return seatsUnder(findRuleSet(rules), Number(seatsByRules.value[rules]) || FULL_TABLE)
    },
    set(count) {
      seatsByRules.value = { ...seatsByRules.value, [chosen.value.config.rules]: count }
      save(SEATS, seatsByRules.value)
    },
  })

  function dropFromBrowser(name?: string) {
    if (inBrowser.value.length === 0) return
    save(SAVED, (inBrowser.value = stored().filter((each) => each.name !== name)))
  }

  /** In place of any with that name, however it was typed. */
  async function keep(routes: Routes, choice: Choice): Promise<SavedChoice> {
    const namesakes = inAccount.value.filter(({ name }) => isSameName(name, choice.name))
    const same = namesakes.find(({ config }) => isSameConfig(config, choice.config))
    const kept = same ?? (await upload(routes, choice))
    const replaced = namesakes.filter(({ id }) => id !== kept.id)
    await forget(routes, replaced)
    inAccount.value = [...inAccount.value.filter(({ name }) => !isSameName(name, kept.name)), kept]
    return kept
  }

  /** For a page that shows them. If it fails, those that are known stay on show. */
  async function fetchSaved() {
    const { token } = session
    const all = token && (await listSaved(routesFor(token)).catch(() => null))
    if (!all || token !== session.token) return
    inAccount.value = all
    for (const choice of stored()) {
      await keep(routesFor(token), besides(all, choice)).then(
        () => dropFromBrowser(choice.name),
        () => undefined,
      )
    }
  }

  /** With `replaces` false, other rules that have the name stay, and these get a number. */
  async function saveAs(choice: Choice, { replaces = true } = {}): Promise<SavedChoice> {
    const routes = routesFor(await session.signIn())
    inAccount.value = await listSaved(routes)
    const kept = await keep(routes, replaces ? choice : besides(saved.value, choice))
    for (const { name } of stored()) if (isSameName(name, kept.name)) dropFromBrowser(name)
    return kept
  }

  async function remove({ name }: Choice) {
    const namesakes = inAccount.value.filter((each) => each.name === name)
    if (namesakes.length > 0) await session.call((routes) => forget(routes, namesakes))
    inAccount.value = inAccount.value.filter((each) => each.name !== name)
    dropFromBrowser(name)
    if (chosen.value.name === name) chosen.value = { config: chosen.value.config }
  }

  const options = computed(() => tableOptions(chosen.value, seats.value))
  return { saved, chosen, seats, options, fetchSaved, saveAs, remove }
})
