/// <reference types="vitest/config" />
import { fileURLToPath } from 'node:url'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'
import manifest from './package.json' with { type: 'json' }
import { offlineCopy } from './scripts/offline-copy.ts'
import { LANGUAGES } from './src/shared/i18n/languages.ts'
import { largerType } from './src/shared/styles/larger-type.ts'

const OLDEST_BROWSERS = manifest.browserslist.map((browser) => browser.replace(' ', ''))

/** Left to itself, the bundler makes a file of each shared component: some 100 to open a table. */
const CHUNKS = [
  // A language's messages lie in many folders, and come in one request.
  ...LANGUAGES.map((name) => ({
    name,
    test: (id: string) => id.endsWith(`/locales/${name}.json`),
  })),
  // All that the OpenAPI page has in common with the client.
  { name: 'helpers', test: /@oxc-project|modulepreload/ },
  // The polyfills and base styles are here, so that they come before the chunks below.
  {
    name: 'app',
    tags: ['$initial' as const],
    test: (id: string) => !/swagger|api-docs|main\.ts|\.html/.test(id),
  },
  // With all that it imports, so that the first screen does not wait for the rest of `common`.
  { name: 'home', test: /HomePage\.vue/ },
  { name: 'common', test: /src\/(shared|game-kit|features\/account)\/|vant/, minShareCount: 2 },
  { name: 'four_color', test: /src\/games\/four_color\//, minShareCount: 2 },
]

export default defineConfig({
  plugins: [vue({ features: { optionsAPI: false } }), offlineCopy()],
  resolve: { alias: { '@': fileURLToPath(new URL('./src', import.meta.url)) } },
  define: { __VUE_I18N_LEGACY_API__: false, __VUE_I18N_FULL_INSTALL__: true },
  css: {
    postcss: {
      plugins: [
        largerType,
        {
          // Vant's icon font names another site, and we draw our own icons.
          postcssPlugin: 'drop-vant-icon-font',
          AtRule: {
            'font-face': (rule) => {
              if (rule.toString().includes('vant-icon')) rule.remove()
            },
          },
        },
      ],
    },
  },
  build: {
    outDir: '../src/cardhall/api/static',
    emptyOutDir: true,
    target: OLDEST_BROWSERS,
    cssTarget: OLDEST_BROWSERS,
    rolldownOptions: {
      input: ['index.html', 'api-docs.html'],
      output: { codeSplitting: { groups: CHUNKS } },
    },
    chunkSizeWarningLimit: 2000, // The OpenAPI page. `make bench-web` measures the client.
    license: { fileName: 'licenses/libraries.txt' },
  },
  server: {
    port: 3000,
    strictPort: true,
    headers: { 'Service-Worker-Allowed': '/' },
    proxy: {
      '/api': {
        target: process.env.CARDHALL_DEV_API ?? 'http://127.0.0.1:8090',
        ws: true,
        changeOrigin: false,
      },
    },
  },
  test: {
    include: ['{src,scripts}/**/*.test.ts'],
    // Each file has modules of its own, without the cost of a process of its own.
    pool: 'vmThreads',
    testTimeout: 30_000,
  },
})
