/** Loads the page again when the server has a new client, or when a part of this one is missing. */
import { until } from '@vueuse/core'
import { START_LOCATION, type Router } from 'vue-router'
import { hasOpenSheet } from '@/shared/platform/sheet-history'
import { isAllStored } from '@/shared/platform/storage'
import { useNotice } from '@/shared/ui/notice'
import { isFromOfflineCopy } from './offline'
import { servedVersion, versionOf } from './served-version'

const CHECK_EVERY_MS = 120_000
/** A step to another page that takes this long may be waiting on a dead network. */
const SLOW_STEP_MS = 3000
/** Nothing is played on these, and their fields keep drafts. */
const QUIET_PAGES = /^\/(lobby|c\/\w+)?$/
const PASSWORD_FIELDS = 'input[type=password], input[autocomplete$=password]'
const UNTOUCHED = 'cardhall.reloadedUntouched'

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
  async function catchUp() {
    if (!document.hidden && (await check()) && isOutdated && isAllStored() && isQuiet()) reload()
  }
  document.addEventListener('visibilitychange', catchUp)
  addEventListener('online', catchUp)
  setInterval(() => document.hidden || void check(), CHECK_EVERY_MS)

  // The copy may be behind a server that was only slow.
  if (isFromOfflineCopy) {
    void check().then((isReachable) => {
      if (!isReachable && location.pathname === '/') notice.show('offline.soloOnly')
    })
  }

  // The other safe moment is the step from one page to the next.
  router.beforeEach((to) => void (wanted = to.fullPath))
  router.beforeResolve(async (to, from) => {
    isLeaving = to.path !== from.path && isOutdated && isAllStored() && (await check())
  })
  router.afterEach((to, _, failure) => {
    if (wanted === to.fullPath) wanted = undefined
    if (isLeaving && !failure) reload()
  })
  router.onError(() => (wanted = undefined))

  /** Where there is no page yet, `UnreachablePage` says it. */
  function sayUnreachable() {
    if (router.currentRoute.value !== START_LOCATION) notice.show('errors.network')
  }
  router.beforeEach(({ fullPath }) => {
    const isWaiting = () => wanted === fullPath
    setTimeout(async () => {
      if (isWaiting() && !(await check()) && isWaiting()) sayUnreachable()
    }, SLOW_STEP_MS)
  })

  /** Even with no upgrade, a browser may never ask again for a script that failed once. */
  async function recover() {
    // One step can miss several scripts, and only the first failure knows where it was going.
    if (isRecovering) return
    isRecovering = true
    const path = wanted
    const isReachable = await check()
    isRecovering = false
    if (!isReachable) return sayUnreachable()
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
