import { watch } from 'vue'
import { outbox } from '@/game-kit/solo/outbox'
import { useSession } from '@/shared/session'
import { useNotice } from '@/shared/ui/notice'
import { claimGames, countAtStake, releaseGames, removeGames, usableTokens } from './owners'

/** Each may find this browser's own user, or make a guest. Any other way in is someone's choice. */
const FIRST_WAYS_IN = ['recall', 'signIn', 'signInAs', 'enterAsGuest']
/** Each may let go of a sign-in on purpose. One that the server ends keeps its games, unseen. */
const WAYS_OUT = ['signOut', 'forgetGuest', 'switchTo', 'signInToAccount', 'signInWithCode']

/** The sender is fetched only when there is something to send. */
export async function sendAnyUnsent(): Promise<void> {
  if (outbox.all().every(({ isRefused }) => isRefused)) return
  await import('./sending').then(({ sendUnsent }) => sendUnsent()).catch(() => undefined)
}

/** Keeps the games on this device with their players, and sends the finished ones when it can. */
export function followPlayers(): void {
  const session = useSession()

  /** A user who is back has a new token, and one who played offline had no known id. */
  function recognise() {
    const { token, userId, user } = session
    // Another tab stores its token and its id one after the other, so only the server can pair them.
    if (!userId || user?.id !== userId) return
    claimGames((player) => !!player && (player.token === token) !== (player.userId === userId))
  }

  function removeLeftBehind(tokensBefore: (string | null)[]) {
    recognise()
    for (const token of tokensBefore.filter((each) => each && !usableTokens().includes(each))) {
      if (countAtStake(token) > 0) useNotice().instruct('solo.removed')
      removeGames(token)
    }
  }

  /** The last token that the server ended while it was a guest's, who has no password to return by. */
  let endedToken: string | undefined
  watch(
    () => session.token,
    (token, before) => {
      if (!token && before && session.signedOut === 'guest') releaseGames((endedToken = before))
    },
    { flush: 'sync' },
  )

  session.$onAction(({ name, after }) => {
    const { token } = session
    if (FIRST_WAYS_IN.includes(name)) {
      after(() => (!token || token === endedToken) && claimGames((player) => !player))
    }
    if (!WAYS_OUT.includes(name)) return
    const before = usableTokens()
    // `switchTo` gives a reason when it was the server that ended a guest's sign-in.
    after((reason) => reason || removeLeftBehind(before))
  }, true)

  watch(
    () => [session.token, session.user?.id].join(),
    () => {
      recognise()
      if (session.token) void sendAnyUnsent()
    },
  )
  addEventListener('online', sendAnyUnsent)
  document.addEventListener('visibilitychange', () => document.hidden || sendAnyUnsent())
  if (navigator.onLine) void sendAnyUnsent()
}
