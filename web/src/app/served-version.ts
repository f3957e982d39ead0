import { isOwnPage } from './offline/page'

const CHECK_TIMEOUT_MS = 4000

/** The entry script is named by its content, which names every other file. */
export const versionOf = (page: Document) =>
  page.querySelector('script[type=module][src]')?.getAttribute('src') ?? null

/** Null if the server cannot be reached, when a reload would bring nothing new. */
export async function servedVersion(): Promise<string | null> {
  const controller = new AbortController()
  setTimeout(() => controller.abort(), CHECK_TIMEOUT_MS)
  try {
    const reply = await fetch('/', { cache: 'no-cache', signal: controller.signal })
    const html = await reply.text()
    if (!reply.ok || !isOwnPage(html)) return null
    return versionOf(new DOMParser().parseFromString(html, 'text/html'))
  } catch {
    return null
  }
}
