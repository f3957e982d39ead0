/** A page always comes from the server if it can, so that nobody stays on an old client. */
import { keptPage } from './copy.worker'
import { COPY_MARK, isOwnPage } from './page'

const PATIENCE_MS = 3000
/** A proxy asks the visitor to sign in, or to show that they are a person. */
const CHALLENGES = [401, 403, 407]

export async function openPage(request: Request): Promise<Response> {
  const served = fetch(request)
  const isGood = await Promise.race([
    served.then(isWorthShowing).catch(() => false),
    new Promise<boolean>((resolve) => setTimeout(resolve, PATIENCE_MS, false)),
  ])
  const kept = isGood ? undefined : await keptPage()
  if (!kept) return served
  // Its headers include the content security policy.
  return new Response((await kept.text()).replace('<html', `<html ${COPY_MARK}`), kept)
}

/** A redirect is followed, since the site may have moved. */
async function isWorthShowing(reply: Response): Promise<boolean> {
  if (reply.type === 'opaqueredirect' || CHALLENGES.includes(reply.status)) return true
  return reply.ok && isOwnPage(await reply.clone().text())
}
