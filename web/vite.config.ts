import { fileURLToPath } from 'node:url'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'
import { largerType } from './src/styles/larger-type.ts'

const OLDEST_BROWSERS = ['chrome80', 'safari14', 'ios14']

export default defineConfig({
  plugins: [vue({ features: { optionsAPI: false } })],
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
    rolldownOptions: { input: ['index.html', 'api-docs.html'] },
    chunkSizeWarningLimit: 2000, // The OpenAPI page. `make bench-web` measures the client.
    license: { fileName: 'licenses/libraries.txt' },
  },
  server: {
    port: 3000,
    strictPort: true,
    proxy: {
      '/api': {
        target: process.env.CARDHALL_DEV_API ?? 'http://127.0.0.1:8090',
        ws: true,
        changeOrigin: false,
      },
    },
  },
  test: { include: ['src/**/*.test.ts'], testTimeout: 30_000 },
})
