import type { ApiError } from './http'
import type { ActionRequest, Snapshot } from './types'

export interface TransportEvents<Value = Snapshot> {
  /** Anything at all arrived, so the link is alive. */
  heard(): void
  value(value: Value): void
  acknowledged(requestId: string): void
  /** With no `requestId`, it is the connection itself that was refused. */
  refused(requestId: string | null, error: ApiError): void
  closed(): void
}

export interface Connection {
  /** Absent where there is nothing to act on, as in the lobby. */
  send?(action: ActionRequest): void
  close(): void
}

/** A way to hear a table or the lobby. Retrying is the business of `Link`. */
export interface Transport<Value = Snapshot> {
  open(events: TransportEvents<Value>): Connection
  /** It holds one of the six HTTP connections that all of a browser's tabs share. */
  isScarce?: boolean
  /** A proxy may let its first value through, and hold back the rest. */
  mayBeBuffered?: boolean
}

/** Unlike `crypto.randomUUID`, this works over plain HTTP. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16))
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
}
