import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import config from '../../.dependency-cruiser.js'

/** The importing file, the imported one, and the rule that this breaks. */
const IMPORTS = [
  ['shared/ui/A.vue', 'game-kit/b.ts', 'shared-imports-only-shared'],
  ['game-kit/c.ts', 'games/one/D.vue', 'game-kit-imports-only-shared'],
  ['game-kit/E.vue', 'features/home/f.ts', 'game-kit-imports-only-shared'],
  ['features/home/G.vue', 'games/one/D.vue', 'features-import-no-game'],
  ['features/home/h.ts', 'app/games.ts', 'features-import-no-game'],
  ['games/one/I.vue', 'features/home/f.ts', 'games-import-no-feature'],
  ['games/two/J.vue', 'games/one/D.vue', 'games-import-no-other-game'],
  ['app/K.vue', 'games/one/D.vue', 'app-names-games-only-to-register-them'],
  ['features/table/L.vue', 'features/table/remote-table.ts', 'remote-table-only-through-its-page'],
  ['shared/M.vue', 'shared/n.ts', 'no-cycles'],
  ['shared/n.ts', 'shared/M.vue'],
  ['shared/o.ts', 'shared/missing.ts', 'imports-resolve'],
  ['app/games.ts', 'games/one/D.vue'],
  ['games/one/P.vue', 'games/one/D.vue'],
  ['games/one/q.ts', 'game-kit/b.ts'],
]

it('reports each forbidden import in a made-up client, and no other', () => {
  const root = mkdtempSync(join(tmpdir(), 'import-rules-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  function write(path: string, code: string) {
    const file = join(root, 'src', path)
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, path.endsWith('.vue') ? `<script setup lang="ts">${code}</script>` : code)
  }
  for (const [, to] of IMPORTS) if (!to.includes('missing')) write(to, 'const unused = 0')
  for (const [from, to] of IMPORTS) write(from, `import type X from '@/${to.replace('.ts', '')}'`)
  copyFileSync('tsconfig.json', join(root, 'tsconfig.json'))

  const { stdout } = spawnSync(
    resolve('node_modules/.bin/depcruise'),
    ['src', '--config', resolve('.dependency-cruiser.js'), '--output-type', 'json'],
    { cwd: root, encoding: 'utf8' },
  )
  const found: { from: string; rule: { name: string } }[] = JSON.parse(stdout).summary.violations
  expect(found.map(({ from, rule }) => `${from} ${rule.name}`).sort()).toEqual(
    IMPORTS.flatMap(([from, , rule]) => (rule ? `src/${from} ${rule}` : [])).sort(),
  )
  expect(new Set(found.map(({ rule }) => rule.name)).size).toBe(config.forbidden.length)
})
