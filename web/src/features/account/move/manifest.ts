/** Links the manifest. On iOS it is made here, so that an icon's code is in no request or log. */
import { watch } from 'vue'
import { routesFor } from '@/shared/api/routes'
import { isInWeChat } from '@/shared/platform/links'
import { load, save } from '@/shared/platform/storage'
import { useSession } from '@/shared/session'
import { launchUrl } from '@/shared/session/home-screen'
import { packSettings } from '@/shared/settings/packing'

const PLAIN_MANIFEST = '/manifest.webmanifest'
const CODE = 'homeScreenCode'

interface KeptCode {
  token: string
  code: string
  renewAt: number
}

/** Safari reads one manifest for each load of the page, and `onOutdated` asks for another load. */
export function linkManifest(onOutdated: () => void): void {
  const isAppleBrowser = navigator.standalone === false && !isInWeChat
  if (!isAppleBrowser) return addLink(PLAIN_MANIFEST)

  const session = useSession()
  let isLinked = false

  async function update() {
    const { token } = session
    await cancelCodeOfOthers(token)
    if (isLinked) return onOutdated()
    if (!token) return
    const href = await personalManifest(await codeFor(token))
    if (token !== session.token) return
    addLink(href)
    isLinked = true
  }

  let updating = Promise.resolve()
  // Without a manifest, Safari makes an icon of the page itself.
  const enqueue = () => (updating = updating.then(update).catch(() => undefined))
  watch([() => session.token, packSettings], enqueue, { immediate: true })
}

function addLink(href: string) {
  document.head.append(Object.assign(document.createElement('link'), { rel: 'manifest', href }))
}

/** A new code cancels the last, which an icon may be waiting to use, so each is kept for days. */
async function codeFor(token: string): Promise<string> {
  const kept = load<KeptCode | null>(CODE, null)
  if (kept?.token === token && Date.now() < kept.renewAt) return kept.code
  const { code, expires_in_seconds } = await routesFor(token).transfer('home_screen')
  save(CODE, { token, code, renewAt: Date.now() + (expires_in_seconds * 1000) / 2 })
  return code
}

/** A guest who signs out keeps their token, but an icon added after that must not become them. */
async function cancelCodeOfOthers(token: string | null) {
  const kept = load<KeptCode | null>(CODE, null)
  if (!kept || kept.token === token) return
  save(CODE, null)
  await routesFor(kept.token)
    .transfer('home_screen')
    .catch(() => undefined)
}

async function personalManifest(code: string): Promise<string> {
  const plain: { icons: { src: string }[] } = await (await fetch(PLAIN_MANIFEST)).json()
  // Nothing can be relative to a `data:` URL.
  const absolute = (path: string) => new URL(path, location.origin).href
  const manifest = {
    ...plain,
    id: absolute('/'),
    scope: absolute('/'),
    start_url: launchUrl(code),
    icons: plain.icons.map((icon) => ({ ...icon, src: absolute(icon.src) })),
  }
  return `data:application/manifest+json,${encodeURIComponent(JSON.stringify(manifest))}`
}
