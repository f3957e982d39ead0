/** Loads the page again when the server has a new client, or when a part of this one is missing. */
import { until } from '@vueuse/core'
import type { Router } from 'vue-router'
import { hasOpenSheet } from '@/shared/platform/sheet-history'
import { isAllStored } from '@/shared/platform/storage'
import { useNotice } from '@/shared/ui/notice'

const CHECK_EVERY_MS = 120_000
const CHECK_TIMEOUT_MS = 4000
/** Nothing is played on these, and their fields keep drafts. */
const QUIET_PAGES = /^\/(lobby|c\/\w+)?$/
const PASSWORD_FIELDS = 'input[type=password], input[autocomplete$=password]'
const UNTOUCHED = 'cardhall.reloadedUntouched'

/** The entry script is named by its content, which names every other file. */
const versionOf = (page: Document) =>
  page.querySelector('script[type=module][src]')?.getAttribute('src') ?? null

/** Null if the server cannot be reached, when a reload would leave only the browser's error. */
async function servedVersion(): Promise<string | null> {
  const controller = new AbortController()
  setTimeout(() => controller.abort(), CHECK_TIMEOUT_MS)
  try {
    const reply = await fetch('/', { cache: 'no-cache', signal: controller.signal })
    if (!reply.ok) return null
    return versionOf(new DOMParser().parseFromString(await reply.text(), 'text/html'))
  } catch {
    return null
  }
}

/** A page that loaded itself does not do so again until someone touches it, so it cannot loop. */
function loopGuard() {
  let mayReload = false
  try {
    mayReload = !sessionStorage.getItem(UNTOUCHED)
    sessionStorage.removeItem(UNTOUCHED)
  } catch {
    // With no way to tell, it waits for a touch.
  }
  for (const type of ['click', 'keydown']) addEventListener(type, () => (mayReload = true), true)

  /** Says whether it did. */
  return function reload(path?: string): boolean {
    if (!mayReload) return false
    try {
      sessionStorage.setItem(UNTOUCHED, 'true')
    } catch {
      // Then the next page cannot read it either, and waits.
    }
    if (!path || new URL(path, location.href).pathname === location.pathname) location.reload()
    else location.assign(path)
    return true
  }
}

/** A password is the one thing typed that has no draft. */
const hasTypedPassword = () =>
  [...document.querySelectorAll<HTMLInputElement>(PASSWORD_FIELDS)].some(({ value }) => value)

export function manageReloads(router: Router): { reloadWhenSafe(): void } {
  const notice = useNotice()
  const reload = loopGuard()
  const running = versionOf(document)
  let isOutdated = false
  let isLeaving = false
  let isRecovering = false
  /** Where the router is on its way to. */
  let wanted: string | undefined

  /** Resolves with whether the server answered. */
  async function check(): Promise<boolean> {
    const served = await servedVersion()
    isOutdated ||= !!served && served !== running
    return !!served
  }

  const isQuiet = () =>
    QUIET_PAGES.test(location.pathname) && !wanted && !hasOpenSheet() && !hasTypedPassword()

  // One safe moment is a return to a page on which nothing is going on.
  document.addEventListener('visibilitychange', async () => {
    if (!document.hidden && (await check()) && isOutdated && isAllStored() && isQuiet()) reload()
  })
  setInterval(() => document.hidden || void check(), CHECK_EVERY_MS)

  // The other is the step from one page to the next.
  router.beforeEach((to) => void (wanted = to.fullPath))
  router.beforeResolve(async (to, from) => {
    isLeaving = to.path !== from.path && isOutdated && isAllStored() && (await check())
  })
  router.afterEach((to, _, failure) => {
    if (wanted === to.fullPath) wanted = undefined
    if (isLeaving && !failure) reload()
  })
  router.onError(() => (wanted = undefined))

  /** Even with no upgrade, a browser may never ask again for a script that failed once. */
  async function recover() {
    // One step can miss several scripts, and only the first failure knows where it was going.
    if (isRecovering) return
    isRecovering = true
    const path = wanted
    const isReachable = await check()
    isRecovering = false
    if (!isReachable) return notice.show('errors.network')
    isOutdated = true
    if (!path && hasOpenSheet()) {
      notice.instruct('update.afterSheet')
      await until(hasOpenSheet).toBe(false)
    }
    isRecovering = (!!path || !hasTypedPassword()) && reload(path ?? wanted)
    if (!isRecovering) notice.show('errors.unknown')
  }
  addEventListener('vite:preloadError', recover)
  // Back can bring this page out of the browser's cache, just as it was left.
  addEventListener('pageshow', ({ persisted }) => (isRecovering &&= !persisted))

  return { reloadWhenSafe: () => void (isOutdated = true) }
}
