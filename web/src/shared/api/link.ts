import type { ApiError } from './http'
import type { Connection, Transport, TransportEvents } from './transport'

/** Every transport speaks every 3 s, so this much silence is two missed beats. */
const SILENCE_MS = 8000
/** How long a transport has to itself, before the next is tried beside it. */
const HEAD_START_MS = 2000
const FIRST_RETRY_MS = 250
const LONGEST_RETRY_MS = 4000

export interface LinkEvents<Value> {
  value(value: Value): void
  online(isOnline: boolean): void
  /** The server will not have us, and the link has stopped trying. */
  refused(error: ApiError): void
}

/** The transport to try first. Links whose transports are in the same order can share it. */
export interface Preference {
  index: number
}

interface Attempt<Value> {
  transport: Transport<Value>
  connection?: Connection
}

/**
 * Keeps values coming, over whichever transport works. A blocked transport may hang, which looks
 * like a slow one, so each round of attempts is a race, and the first to bring a value wins.
 */
export class Link<Value> {
  /** The winner's, while there is one. */
  protected connection: Connection | null = null
  /** Late events of any other attempt are ignored. */
  private readonly attempts = new Set<Attempt<Value>>()
  private untried: Transport<Value>[] = []
  private isHidden = false
  private isClosed = false
  private failures = 0
  /** After a round that nobody won, the winner may be just the one that met the network's return. */
  private wasUnreachable = false
  /** The watchdog during a round and a connection, and the next retry between them. */
  private timer: ReturnType<typeof setTimeout> | undefined
  private headStart: ReturnType<typeof setTimeout> | undefined

  /** `transports` has the best first. */
  constructor(
    private readonly transports: Transport<Value>[],
    private readonly preference: Preference,
    protected readonly events: LinkEvents<Value>,
  ) {}

  /** Connects now, in place of any connection there is: a phone that slept cannot trust it. */
  connect(): void {
    this.disconnect()
    const { index } = this.preference
    const mayUse = ({ isScarce }: Transport<Value>) => !(this.isHidden && isScarce)
    const order = [...this.transports.slice(index), ...this.transports.slice(0, index)]
    this.untried = order.filter(mayUse)
    if (this.isClosed || this.untried[0] !== order[0]) return
    this.tryNext()
  }

  /** A hidden tab leaves scarce connections to the others, and catches up when it is shown. */
  setHidden(isHidden: boolean): void {
    this.isHidden = isHidden
    if (isHidden) this.untried = this.untried.filter(({ isScarce }) => !isScarce)
    if (!isHidden || [...this.attempts].some(({ transport }) => transport.isScarce)) this.connect()
  }

  close(): void {
    this.isClosed = true
    this.disconnect()
  }

  protected receive(value: Value): void {
    this.events.value(value)
  }

  /** Takes a connection's first value. */
  protected resumeFrom(current: Value): void {
    this.receive(current)
    this.events.online(true)
  }

  /** The server's answer to a request, on a link that makes any. */
  protected answered?(requestId: string, error?: ApiError): void

  private tryNext(): void {
    clearTimeout(this.headStart)
    const transport = this.untried.shift()
    if (!transport) return
    const attempt: Attempt<Value> = { transport }
    this.attempts.add(attempt)
    this.watchForSilence()
    this.headStart = setTimeout(() => this.tryNext(), HEAD_START_MS)
    try {
      attempt.connection = transport.open(this.listenersFor(attempt))
    } catch {
      // Some embedded browsers throw at the very mention of a WebSocket.
      this.handleFailure(attempt)
    }
  }

  private listenersFor(attempt: Attempt<Value>): TransportEvents<Value> {
    const whileCurrent =
      <Args extends unknown[]>(listener: (...args: Args) => void) =>
      (...args: Args) => {
        if (this.attempts.has(attempt)) listener(...args)
      }
    return {
      heard: whileCurrent(() => this.watchForSilence()),
      value: whileCurrent((value) =>
        this.connection ? this.receive(value) : this.settleOn(attempt, value),
      ),
      acknowledged: whileCurrent((requestId) => this.answered?.(requestId)),
      refused: whileCurrent((requestId, error) =>
        requestId === null ? this.handleRefusal(attempt, error) : this.answered?.(requestId, error),
      ),
      closed: whileCurrent(() => this.handleFailure(attempt)),
    }
  }

  private settleOn(winner: Attempt<Value>, current: Value): void {
    clearTimeout(this.headStart)
    for (const attempt of this.attempts) if (attempt !== winner) this.abandon(attempt)
    if (!this.wasUnreachable) this.preference.index = this.transports.indexOf(winner.transport)
    this.connection = winner.connection ?? null
    this.wasUnreachable = false
    this.failures = 0
    this.resumeFrom(current)
  }

  private handleRefusal(attempt: Attempt<Value>, error: ApiError): void {
    // A refusal with no code is a proxy's, which may let another transport through.
    const mayRecover = isTransient(error) || error.code === 'unknown' || this.connection
    if (mayRecover) return this.handleFailure(attempt)
    this.close()
    this.events.refused(error)
  }

  private handleFailure(attempt: Attempt<Value>): void {
    if (this.connection) return this.retry()
    this.abandon(attempt)
    if (this.untried.length > 0) this.tryNext()
    else if (this.attempts.size === 0) this.retry()
  }

  private watchForSilence(): void {
    this.setTimer(() => {
      const [attempt] = this.attempts
      if (attempt?.transport.mayBeBuffered) {
        const next = this.transports.indexOf(attempt.transport) + 1
        this.preference.index = next % this.transports.length
      }
      this.retry()
    }, SILENCE_MS)
  }

  private retry(): void {
    // If nothing got through, the network is at fault, and the next may allow the best transport.
    this.wasUnreachable = !this.connection
    if (this.wasUnreachable) this.preference.index = 0
    this.disconnect()
    this.events.online(false)
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS)
    // The jitter keeps a room full of phones from returning in the same instant.
    this.setTimer(() => this.connect(), delay * (0.5 + Math.random() / 2))
  }

  private disconnect(): void {
    clearTimeout(this.timer)
    clearTimeout(this.headStart)
    this.connection = null
    for (const attempt of this.attempts) this.abandon(attempt)
  }

  private abandon(attempt: Attempt<Value>): void {
    this.attempts.delete(attempt)
    attempt.connection?.close()
  }

  private setTimer(callback: () => void, delay: number): void {
    clearTimeout(this.timer)
    this.timer = setTimeout(callback, delay)
  }
}

/** Whether waiting may mend a refusal. A limit lifts by itself, as an outage ends. */
export const isTransient = (error: ApiError) => error.isTransient || error.status === 429
