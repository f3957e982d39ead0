import { useMediaQuery } from '@vueuse/core'

export const isPortrait = useMediaQuery('(orientation: portrait)')
export const prefersDark = useMediaQuery('(prefers-color-scheme: dark)')
export const prefersReducedMotion = useMediaQuery('(prefers-reduced-motion: reduce)')
