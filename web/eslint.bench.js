import js from '@eslint/js'

const NODE = ['process', 'console', 'fetch', 'performance', 'setTimeout', '__dirname']

/** For the peer's server and its load, which are plain Node.js. */
export default [
  js.configs.recommended,
  {
    languageOptions: {
      sourceType: 'commonjs',
      globals: Object.fromEntries(NODE.map((name) => [name, 'readonly'])),
    },
  },
]
