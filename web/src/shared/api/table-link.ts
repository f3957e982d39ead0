import { isNotice, reportChange } from './changes'
import type { ApiError } from './http'
import { Link, isTransient } from './link'
import { randomId } from './transport'
import type { Action, ActionRequest, Notice, Snapshot } from './types'

const RESEND_MS = 3000

interface Unanswered {
  request: ActionRequest
  resender: ReturnType<typeof setInterval>
  resolve(): void
  reject(error: ApiError): void
}

/** Keeps a table's snapshots coming in order, and gets each action through exactly once. */
export class TableLink extends Link<Snapshot> {
  private revision = -1
  private readonly unanswered = new Map<string, Unanswered>()

  /** Resolves once the server has the action, however many connections that takes. */
  act(step: number, { action_type, action_data }: Action, request_id = randomId()): Promise<void> {
    const request = { step, request_id, action_type, action_data }
    const send = () => this.connection?.send?.(request)
    return new Promise((resolve, reject) => {
      const resender = setInterval(send, RESEND_MS)
      this.unanswered.set(request.request_id, { request, resender, resolve, reject })
      send()
    })
  }

  /** Passes on a snapshot from any source, unless a later one has been seen. Reports a notice. */
  override receive(value: Snapshot | Notice): void {
    if (isNotice(value)) return reportChange(value)
    if (value.revision < this.revision) return
    this.revision = value.revision
    super.receive(value)
  }

  override close(): void {
    super.close()
    for (const requestId of this.unanswered.keys()) this.settle(requestId)
  }

  protected override resumeFrom(current: Snapshot): void {
    // A connection's first snapshot is the truth, even from a server restored to an earlier state.
    this.revision = -1
    super.resumeFrom(current)
    for (const { request } of this.unanswered.values()) this.connection?.send?.(request)
  }

  protected override answered(requestId: string, error?: ApiError): void {
    if (!error) this.settle(requestId)?.resolve()
    else if (!isTransient(error)) this.settle(requestId)?.reject(error)
  }

  private settle(requestId: string): Unanswered | undefined {
    const entry = this.unanswered.get(requestId)
    clearInterval(entry?.resender)
    this.unanswered.delete(requestId)
    return entry
  }
}
