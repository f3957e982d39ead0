import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import vue from 'eslint-plugin-vue'
import typescript from 'typescript-eslint'

export default defineConfig(
  { ignores: ['src/shared/api/schema.d.ts'] },
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs['flat/recommended'],
  // Prettier owns the layout.
  vue.configs['no-layout-rules'],
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    // As typescript-eslint does for .ts files: the compiler knows which names exist.
    rules: { 'no-undef': 'off' },
  },
)
