interface ImportMetaEnv {
  /** Where the API is, when it is not at the page's own origin. */
  readonly VITE_API_URL?: string
}

interface Navigator {
  /** Only in Apple's browsers: whether the page was opened from a home-screen icon. */
  readonly standalone?: boolean
}

interface Window {
  webkitAudioContext?: typeof AudioContext
}

declare module 'swagger-ui-dist/swagger-ui-es-bundle.js' {
  const SwaggerUI: import('swagger-ui-dist').SwaggerUIBundle
  export default SwaggerUI
}
