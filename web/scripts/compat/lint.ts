/** Checks the built client, and so our libraries too, against the oldest browsers that it serves. */
import { readdirSync, readFileSync } from 'node:fs'
import manifest from '../../package.json' with { type: 'json' }
import { ALLOWED } from './allowed.ts'
import { missingInScript } from './script.ts'
import { missingInStyle } from './style.ts'

const ASSETS = new URL('../../../src/cardhall/api/static/assets/', import.meta.url)
/** The OpenAPI page is for programmers, whose browsers are current. */
const CHECKED = /^(?!api-docs).*\.(js|css)$/

for (const file of readdirSync(ASSETS).filter((name) => CHECKED.test(name))) {
  const missingIn = file.endsWith('.css') ? missingInStyle : missingInScript
  for (const feature of missingIn(readFileSync(new URL(file, ASSETS), 'utf8'))) {
    if (ALLOWED.has(feature)) continue
    console.error(`${file}: ${feature} is not in all of ${manifest.browserslist.join(', ')}.`)
    process.exitCode = 1
  }
}
if (process.exitCode)
  console.error('Do without it, or say why it is safe in scripts/compat/allowed.ts.')
