/** The server's notices that something has changed, from whichever link carries them. */
import { onScopeDispose } from 'vue'
import type { Notice, Snapshot } from './types'

const listeners = new Set<(notice: Notice) => void>()

export const isNotice = (value: Snapshot | Notice): value is Notice => 'type' in value

export function reportChange(notice: Notice): void {
  for (const listener of listeners) listener(notice)
}

/**
 * Listens, while the calling component lasts, to the circle or table whose id is `topic`. It also
 * hears of each new connection, before which anything may have changed.
 */
export function onChange(
  topic: () => string,
  about: Notice['about'],
  listener: (notice: Notice) => void,
): void {
  function filtered(notice: Notice) {
    if (notice.topic === topic() && [about, 'everything'].includes(notice.about)) listener(notice)
  }
  listeners.add(filtered)
  onScopeDispose(() => listeners.delete(filtered))
}
