/** Sends finished rounds to the server, each as the user who played it. */
import { reactive } from 'vue'
import { recordOf } from '@/game-kit/engine/referee'
import type { SoloRules } from '@/game-kit/solo/rules'
import type { SavedTable } from '@/game-kit/solo/saved-tables'
import { outbox, type Unsent } from '@/game-kit/solo/outbox'
import { ApiError } from '@/shared/api/http'
import { routesFor } from '@/shared/api/routes'
import type { Wire } from '@/shared/api/types'
import { createWorkQueue } from '@/shared/platform/task'
import { useSession } from '@/shared/session'
import { useNotice } from '@/shared/ui/notice'
import { usableTokens } from './owners'

/** Browsers give a site some 5 million characters, and signing in needs room too. */
const MOST_CHARACTERS = 2_000_000
const RETRY_MS = { first: 5000, longest: 300_000 }
/** Any other failure, such as a proxy's page, says nothing about the record. */
const REFUSALS = [
  'invalid_record',
  'invalid_config',
  'invalid_request',
  'malformed_json',
  'record_id_reused',
  'body_too_large',
]

/** The rounds that would be lost with this page, since storage did not take them. */
const unstoredIds = reactive(new Set<string>())
const sendingState = reactive({ isGuestRefused: false })
const inTurn = createWorkQueue()
let retryMs = RETRY_MS.first
let retry: ReturnType<typeof setTimeout> | undefined

/** Puts a table's finished round in the outbox. False if that is full. */
export function queueRound(table: SavedTable, rules: SoloRules, state: unknown): boolean {
  const { id, asked, seed, config, events, seconds, isHinted } = table.round
  const body: Wire['RecordBody'] = {
    id,
    config: asked,
    seed,
    record: recordOf(rules, config, events, state),
    elapsed_seconds: seconds,
    finished_at: Date.now() / 1000,
    pace: 'natural',
    assisted: false,
    hint_used: isHinted,
    name: table.name,
  }
  const entry = { id, player: table.player, body }
  if (JSON.stringify([...outbox.all(), entry]).length > MOST_CHARACTERS) return false
  if (!outbox.put(entry)) unstoredIds.add(id)
  // After the last move has been drawn.
  setTimeout(sendUnsent)
  return true
}

/** Why a round is still here. Each has a message under `solo.states`. */
export function stateOf({ id, player, isRefused }: Unsent) {
  if (isRefused) return 'refused'
  if (player && !usableTokens().includes(player.token)) return 'signedOut'
  if (!player && (useSession().token || sendingState.isGuestRefused)) return 'unowned'
  return unstoredIds.has(id) ? 'unstored' : 'waiting'
}

/** Resolves when all has been tried. What could not be sent is tried again by itself. */
export const sendUnsent = () =>
  inTurn(async () => {
    clearTimeout(retry)
    const isDone = await sendAll().catch(() => false)
    if (!isDone) retry = setTimeout(sendUnsent, retryMs)
    retryMs = isDone ? RETRY_MS.first : Math.min(2 * retryMs, RETRY_MS.longest)
  })

async function sendAll(): Promise<boolean> {
  const waiting = () => outbox.all().filter(({ isRefused }) => !isRefused)
  const needsGuest = () => !useSession().token && waiting().some(({ player }) => !player)
  if (needsGuest()) await makeGuest()
  const oldestFirst = waiting().sort(
    (a, b) => Number(a.body.finished_at) - Number(b.body.finished_at),
  )
  let isDone = true
  for (const { id } of oldestFirst) isDone = (await send(id)) && isDone
  // A guest's sign-in may have proved to be over.
  return isDone && (sendingState.isGuestRefused || !needsGuest())
}

/** `followPlayers` gives the new guest the games that had no player. */
async function makeGuest() {
  try {
    await useSession().signIn()
  } catch (error) {
    if (!(error instanceof ApiError && error.isFinal)) throw error
    sendingState.isGuestRefused = true
  }
}

/** False if this round is to be tried again. It rejects if the next would fare no better. */
async function send(id: string): Promise<boolean> {
  // Read afresh, since another tab may have sent it, or its player have signed out.
  const entry = outbox.get(id)
  const token = entry?.player?.token
  if (!entry || !token || !usableTokens().includes(token)) return true
  try {
    await routesFor(token).post<Wire['StoredRecord']>('/records', entry.body)
    outbox.remove(entry)
  } catch (error) {
    if (!(error instanceof ApiError) || error.isTransient || error.status === 429) throw error
    if (error.code === 'unauthorized') useSession().forget(token)
    else if (REFUSALS.includes(error.code)) refuse(entry)
    else return false
  }
  return true
}

function refuse(entry: Unsent) {
  if (!outbox.get(entry.id)) return
  outbox.put({ ...entry, isRefused: true })
  if (entry.player?.token === useSession().token) useNotice().instruct('solo.refused')
}
