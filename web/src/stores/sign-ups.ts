import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { onRefusal } from '@/api/refusals'
import { describeSite } from '@/api/routes'
import { useSession } from './session'

/** Whether the server would turn this visitor away, known before they have typed a name. */
export const useSignUps = defineStore('signUps', () => {
  const session = useSession()
  const areOpen = ref(true)
  const turnsMeAway = computed(() => !areOpen.value && !session.token)

  async function check() {
    if (session.token) return
    // Without an answer the visitor may try, and a refusal then says the same.
    const site = await describeSite().catch(() => null)
    if (site) areOpen.value = site.sign_ups_open
  }

  watch(() => session.token, check, { immediate: true })
  onRefusal('sign_ups_closed', () => (areOpen.value = false))
  // A newcomer goes to their chat app to ask for the door to be opened, and comes back.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && turnsMeAway.value) void check()
  })

  return { turnsMeAway }
})
