import { onScopeDispose, shallowRef } from 'vue'

/**
 * An action answers one step, so a move that is tapped before the last is answered waits its turn.
 * `send` is a `TableSession`'s `act` or `actQuietly`. Once it says that the table has gone another
 * way, or a move has ceased to be legal, all that wait are dropped: they were meant for this turn.
 */
export function useMoveQueue<Move>(
  isLegal: (move: Move) => boolean,
  send: (move: Move) => Promise<boolean | undefined>,
  isSame: (a: Move, b: Move) => boolean = Object.is,
) {
  const waiting = shallowRef<Move[]>([])

  /** A move that is already waiting is a double tap. */
  function add(move: Move) {
    if (!isLegal(move) || waiting.value.some((other) => isSame(move, other))) return
    waiting.value = [...waiting.value, move]
    if (waiting.value.length === 1) void sendWaiting()
  }

  async function sendWaiting() {
    for (let move = waiting.value[0]; move !== undefined; move = waiting.value[0]) {
      const mayGoOn = isLegal(move) && (await send(move))
      waiting.value = mayGoOn ? waiting.value.slice(1) : []
    }
  }

  // What was tapped in one round must not be sent in the next.
  onScopeDispose(() => (waiting.value = []))

  return { waiting, add }
}
