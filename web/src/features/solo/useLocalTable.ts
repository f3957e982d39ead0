import { useEventListener } from '@vueuse/core'
import { computed, onScopeDispose, reactive, ref, shallowRef, watch } from 'vue'
import type { SoloClient } from '@/game-kit/contract'
import { IllegalAction } from '@/game-kit/engine/errors'
import { advance, eventOf, stateAfter, tickOf } from '@/game-kit/engine/referee'
import { clientOf } from '@/game-kit/registry'
import { dealRound, variantOf } from '@/game-kit/solo/dealing'
import { currentPlayer } from '@/game-kit/solo/player'
import type { GameEvent, Json, Timer } from '@/game-kit/solo/rules'
import { savedTables, type Round, type SavedTable } from '@/game-kit/solo/saved-tables'
import type { TableSession } from '@/game-kit/table/session'
import type { Action, TableCommands } from '@/shared/api/types'
import { useNotice } from '@/shared/ui/notice'
import { queueRound } from './sending'
import { snapshotOf } from './snapshot'
import { createStopwatch } from './stopwatch'

/**
 * Plays a saved table. A move is made, stored and shown before its tap's handler returns. The clock
 * and the timers run only while the page is in sight.
 */
export function useLocalTable(first: SavedTable, client: SoloClient) {
  const { rules, worker } = client
  const notice = useNotice()

  const table = shallowRef(first)
  let state = stateAfter(rules, first.round.config, first.round.events)
  const stopwatch = createStopwatch(first.round.seconds)
  const snapshot = shallowRef(describe())
  /** Another tab has ended the game. */
  const isGone = ref(false)
  const isStored = ref(true)
  const isDealing = ref(false)
  let isOpen = true
  let timeouts: ReturnType<typeof setTimeout>[] = []

  const { deckId } = first
  const dealer = deckId
    ? clientOf(first.game)
        .decks?.()
        .then(
          (module) => module.default,
          () => undefined,
        )
    : undefined

  function describe() {
    const { round } = table.value
    const variant = round.isHinted ? null : variantOf(client, round.asked, state)
    return snapshotOf(table.value, rules.view(state, 0), variant, stopwatch.read())
  }

  const isLive = () => isOpen && !isGone.value && !table.value.isPaused && !table.value.round.isOver

  /** A limit is measured on the stopwatch, so it keeps what it had left. A pause starts afresh. */
  const secondsLeft = ({ kind, seconds }: Timer) =>
    kind === 'limit' ? seconds - stopwatch.read() : seconds

  function show() {
    const isRunning = isLive() && !document.hidden && table.value.round.events.length > 0
    stopwatch.run(isRunning)
    timeouts.forEach(clearTimeout)
    timeouts = (isRunning ? rules.timers(state) : []).map((timer) =>
      setTimeout(() => catchUp() || fire(timer), secondsLeft(timer) * 1000),
    )
    snapshot.value = describe()
  }

  function store(changes: Partial<SavedTable> = {}, ofRound: Partial<Round> = {}) {
    const round = { ...table.value.round, seconds: stopwatch.read(), ...ofRound }
    table.value = { ...table.value, round, ...changes, stamp: Math.random() }
    isStored.value = savedTables.put(table.value)
    show()
  }

  /** Takes over what another tab has stored. Says whether there was anything. */
  function catchUp(): boolean {
    const stored = savedTables.get(first.id)
    if (!stored) {
      // A finished table is cleared away by any new game, but may still be played again here.
      if (table.value.round.isOver) return false
      isGone.value = true
    } else if (stored.stamp === table.value.stamp) {
      // Signing in changes whose it is, and nothing else.
      table.value = { ...table.value, player: stored.player }
      return false
    } else {
      state = stateAfter(rules, stored.round.config, stored.round.events)
      // A tab that has only opened the game knows nothing of the time since the last move.
      const goesOn = stored.round.id === table.value.round.id && !stored.round.isOver
      stopwatch.set(Math.max(stored.round.seconds, goesOn ? stopwatch.read() : 0))
      table.value = stored
    }
    show()
    return true
  }

  function play(event: GameEvent) {
    state = advance(rules, state, event)
    const player = table.value.player ?? currentPlayer()
    const events = [...table.value.round.events, event]
    const result = rules.result(state)
    if (!result) return store({ player }, { events })
    stopwatch.run(false)
    const round = { ...table.value.round, events, seconds: stopwatch.read(), isOver: true }
    // The outbox first: a round that is over must be in it.
    const isQueued = queueRound({ ...table.value, player, round }, rules, state)
    store({ player }, { ...round, isDropped: !isQueued })
    const { config } = round
    if (deckId) void dealer?.then((it) => it?.noteFinished(deckId, { config, events, result }))
  }

  function fire(timer: Timer) {
    if (timer.kind === 'limit') stopwatch.set(timer.seconds)
    play(tickOf(timer))
  }

  /** Brings the table up to this moment, since a busy page may hear a tap before a late timer. */
  function mayPlay(): boolean {
    catchUp()
    const due = rules.timers(state).find((each) => each.kind === 'limit' && secondsLeft(each) <= 0)
    if (due && isLive()) fire(due)
    return isLive() && !isDealing.value
  }

  function take(action: Action): boolean {
    if (!mayPlay()) return false
    try {
      play(eventOf(rules, state, action))
      return true
    } catch (error) {
      if (error instanceof IllegalAction) return false
      throw error
    }
  }

  function endPause() {
    const pause = mayPlay() && rules.timers(state).find(({ kind }) => kind === 'pause')
    if (pause) fire(pause)
  }

  async function dealFrom(choose: () => Json | Promise<Json>) {
    if (isDealing.value) return
    isDealing.value = true
    const round = await notice.attempt(async () => dealRound(first.game, await choose()))
    isDealing.value = false
    if (!round || !isOpen) return
    catchUp()
    if (isGone.value) return
    state = rules.init(round.config)
    stopwatch.set(0)
    const roundNumber = table.value.roundNumber + 1
    store({ round, roundNumber, isPaused: false, player: currentPlayer() })
  }

  async function nextConfig() {
    const { asked } = table.value.round
    return (deckId && (await dealer)?.nextConfig(deckId, asked)) || asked
  }

  async function command(name: keyof TableCommands) {
    catchUp()
    if (isGone.value) return undefined
    if (name === 'restart') await dealFrom(nextConfig)
    else if (name === 'pause' && mayPlay()) store({ isPaused: true })
    else if (name === 'resume') store({ isPaused: false })
    else if (name === 'end') {
      close()
      savedTables.remove(first)
    } else return undefined
    return snapshot.value
  }

  async function advice() {
    if (!mayPlay() || !rules.mayAct(state)) return undefined
    store({}, { isHinted: true })
    return notice.attempt(() => worker().advice(state))
  }

  /** Keeps the time that has passed since the last move. */
  function keepTime() {
    if (stopwatch.isRunning() && !catchUp()) store()
    else show()
  }

  function close() {
    isOpen = false
    keepTime()
  }

  useEventListener('storage', catchUp)
  useEventListener('pagehide', keepTime)
  useEventListener(document, 'visibilitychange', () => catchUp() || keepTime())
  onScopeDispose(close)
  watch(isStored, (is) => is || notice.instruct('solo.notStored'))
  // Stored again, to find out whether it can be.
  store()

  const session: TableSession = reactive({
    snapshot,
    isBusy: isDealing,
    isOwner: true,
    interruption: computed(() => (table.value.isPaused ? 'resume' : null)),
    act: async (action: Action) => void (take(action) || notice.show('errors.illegal_action')),
    actQuietly: async (action: Action) => take(action),
    actAutomatically: async (action: Action) => void take(action),
    command,
    advice,
  })

  const deal = (config: Json) => dealFrom(() => config)
  return { session, table, snapshot, isGone, isStored, deal, endPause }
}
