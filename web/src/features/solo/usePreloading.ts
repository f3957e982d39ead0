import { onMounted } from 'vue'
import { loadRouteLocation, useRouter } from 'vue-router'
import { clientOf } from '@/game-kit/registry'
import { loadConfetti } from '@/game-kit/results/useResultReveal'

/** Fetches what follows a game. Plain HTTP has no service worker to do so once the network is off. */
export function usePreloading(game: string): void {
  const router = useRouter()
  const pages = ['/', clientOf(game).startPage?.path ?? '/'].map((path) => router.resolve(path))
  onMounted(() => {
    // A browser may never ask again for a script that failed once.
    if (navigator.onLine) void Promise.allSettled([loadConfetti(), ...pages.map(loadRouteLocation)])
  })
}
