/**
 * Opens a member's front page on their circle. Only a visit that begins there does so: a step to
 * the front page from inside the app stays on it, and so does a reload after such a step.
 */
import { START_LOCATION, type Router } from 'vue-router'
import { useOwnCircles } from './store'

const isLaunch = location.pathname === '/' && !history.state?.back

/** `recalled` settles once it is known who is here. Resolves when the first screen is chosen. */
export async function openOnCircle(router: Router, recalled: Promise<unknown>): Promise<void> {
  const own = useOwnCircles()
  if (!isLaunch) return
  // A home-screen icon's fragment has been read by now, and should not stay in the address.
  router.beforeEach((to, from) =>
    from === START_LOCATION && to.path === '/' ? (own.homePath ?? (!to.hash || '/')) : true,
  )

  // On a slow link, someone who has begun to use the front page keeps it.
  let hasMovedOn = false
  addEventListener('click', ({ target }) => {
    if (!(target as Element).closest('a, button, input')) return
    hasMovedOn = true
    own.isLookingUp = false
  })

  await recalled
  own.isLookingUp = !own.list && !hasMovedOn
  if (!own.isLookingUp) return
  try {
    // If the server cannot say, the front page is the best that there is.
    await Promise.all([own.refresh().catch(() => undefined), router.isReady()])
    if (own.homePath && !hasMovedOn) await router.replace(own.homePath)
  } finally {
    own.isLookingUp = false
  }
}
