/** Who may import whom. Imports of types count, and so do those that load on demand. */
const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('imports-resolve', {}, { couldNotResolve: true }),
    forbid('shared-imports-only-shared', { path: '^src/shared/' }, { path: '^src/(?!shared/)' }),
    forbid(
      'game-kit-imports-only-shared',
      { path: '^src/game-kit/' },
      { path: '^src/(?!shared/|game-kit/)' },
    ),
    forbid('features-import-no-game', { path: '^src/features/' }, { path: '^src/(app|games)/' }),
    forbid('games-import-no-feature', { path: '^src/games/' }, { path: '^src/(app|features)/' }),
    forbid(
      'games-import-no-other-game',
      { path: '^src/games/([^/]+)/' },
      { path: '^src/games/(?!$1/)' },
    ),
    forbid(
      'app-names-games-only-to-register-them',
      { path: '^src/app/', pathNot: '^src/app/games\\.ts$' },
      { path: '^src/games/' },
    ),
    forbid(
      'remote-table-only-through-its-page',
      { pathNot: '^src/features/table/TablePage\\.vue$' },
      { path: '^src/features/table/remote-table\\.ts$' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      extensions: ['.ts', '.d.ts', '.js'],
      exportsFields: ['exports'],
      conditionNames: ['import', 'default'],
    },
  },
}
