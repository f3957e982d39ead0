import js from '@eslint/js'

const NODE = ['process', 'console', 'fetch', 'performance', 'setTimeout', 'Buffer', '__dirname']

/** For the peers' servers and their loads, which are plain Node.js. */
export default [
  js.configs.recommended,
  {
    languageOptions: {
      sourceType: 'commonjs',
      globals: Object.fromEntries(NODE.map((name) => [name, 'readonly'])),
    },
  },
]
