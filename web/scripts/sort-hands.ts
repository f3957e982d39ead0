/**
 * Sorts hands as the table does, for the server's tests of the coach. It reads `views` and
 * `ruleSets` as JSON, and writes each view's stacks and the points on its meter.
 */
import { json } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { runnerImport } from 'vite'

const SOURCE = fileURLToPath(new URL('../src', import.meta.url))

const { module } = await runnerImport<{ onScreen: (asked: unknown) => unknown }>(
  `${SOURCE}/games/four_color/coach/on-screen.ts`,
  { resolve: { alias: { '@': SOURCE } } },
)
process.stdout.write(JSON.stringify(module.onScreen(await json(process.stdin))))
