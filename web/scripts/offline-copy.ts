/** Builds the service worker, with the list of the files that it keeps for playing offline. */
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Plugin, Rolldown } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'

/** A lazy import of one of these is left out, with all that only it leads to. */
const NEEDS_SERVER = [
  /\/src\/games\/(four_color|generic)\//,
  /\/src\/features\/(account|admin|circles|ledger|lobby|notifications|records|talk|waiting-room)\//,
  /\/TablePage\.vue/,
]
/** Only Vietnamese text uses these, and it can do with the device's fonts. */
const SPARE_FONTS = /cardhall-(sans|serif)/

/** A language is one file, wherever its parts lie. */
const isWanted = (id: string) =>
  id.includes('/locales/') || !NEEDS_SERVER.some((folder) => folder.test(id))

/** A set's loop also visits what is added to it meanwhile. */
function reachable<Item>(starts: Item[], next: (item: Item) => Item[]): Set<Item> {
  const found = new Set(starts)
  for (const item of found) for (const each of next(item)) found.add(each)
  return found
}

function filesFor(context: Rolldown.PluginContext, bundle: Rolldown.OutputBundle, entry: string) {
  const modules = reachable([entry], (id) => {
    const { importedIds = [], dynamicallyImportedIds = [] } = context.getModuleInfo(id) ?? {}
    return [...importedIds, ...dynamicallyImportedIds.filter(isWanted)]
  })
  const outputs = Object.values(bundle)
  const isNeeded = (chunk: Rolldown.OutputChunk) =>
    [chunk.facadeModuleId ?? '', ...chunk.moduleIds].some((id) => modules.has(id))
  const chunks = outputs.filter((output) => output.type === 'chunk' && isNeeded(output))
  // Pictures, fonts and workers are known by their names in a script or a style sheet.
  const media = outputs
    .filter(({ type, fileName }) => type === 'asset' && /^assets\/.*(?<!\.css)$/.test(fileName))
    .map(({ fileName }) => fileName)
    .filter((name) => !SPARE_FONTS.test(name))

  return reachable(
    chunks.map(({ fileName }) => fileName),
    (name) => {
      const output = bundle[name]
      const text = output.type === 'chunk' ? output.code : String(output.source)
      const named = media.filter((file) => text.includes(file.replace('assets/', '')))
      if (output.type === 'asset') return named
      return [...output.imports, ...(output.viteMetadata?.importedCss ?? []), ...named]
    },
  )
}

export function offlineCopy(): Plugin[] {
  let root = ''
  let outDir = ''
  let files = new Set<string>()

  const listing: Plugin = {
    name: 'list-offline-files',
    configResolved(config) {
      root = config.root
      outDir = resolve(root, config.build.outDir)
    },
    writeBundle(_, bundle) {
      files = filesFor(this, bundle, `${root}/index.html`).add('index.html')
    },
  }

  function integrityOf(file: string) {
    const content = readFileSync(resolve(outDir, file))
    return `sha256-${createHash('sha256').update(content).digest('base64')}`
  }

  const worker = VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/app/offline',
    filename: 'sw.ts',
    injectRegister: false,
    manifest: false,
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['index.html', 'assets/*'],
      globIgnores: ['assets/api-docs*'],
      manifestTransforms: [
        (entries) => ({
          manifest: entries
            .filter(({ url }) => files.has(url))
            .map((file) => ({ ...file, url: `/${file.url}`, integrity: integrityOf(file.url) })),
        }),
      ],
    },
  })
  return [listing, ...worker]
}
