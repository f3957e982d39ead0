import { computed, ref, type ComputedRef } from 'vue'
import { describeSite } from '@/shared/api/routes'

export const isInWeChat = /MicroMessenger/i.test(navigator.userAgent)

const origin = ref<string | null>(null)
let isSettled = false

async function learnOrigin() {
  const site = await describeSite().catch(() => null)
  isSettled = site !== null
  origin.value = (site?.public_url ?? location.origin).replace(/\/$/, '')
}

/** The address at which others reach `path`. Null until the server has been asked for its own. */
export function usePublicLink(path: () => string | null): ComputedRef<string | null> {
  if (!isSettled) void learnOrigin()
  return computed(() => origin.value && path() && origin.value + path())
}

/** What goes with a person to another browser. */
interface Move {
  code: string
  tableId?: string
  /** From `packSettings`. */
  settings?: string
}

/** The code goes in the fragment, which reaches no server and no log. */
export const moveFragment = ({ code, tableId, settings }: Move) =>
  `#${code}${tableId ? `/${tableId}` : ''}${settings ? `~${settings}` : ''}`

export const movePath = (move: Move) => `/move${moveFragment(move)}`

export function readMoveFragment(fragment: string): Move {
  // Chat apps append parameters of their own.
  const [, code = '', tableId, settings] =
    /^#([\w-]+)(?:\/([\w-]+))?(?:~([\w.-]+))?/.exec(fragment) ?? []
  return { code, tableId, settings }
}
