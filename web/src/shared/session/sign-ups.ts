import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { onRefusal } from '@/shared/api/refusals'
import { describeSite } from '@/shared/api/routes'
import type { SignUps } from '@/shared/api/types'
import { useSession } from '.'

/** Whether the server would turn this visitor away, known before they have typed a name. */
export const useSignUps = defineStore('signUps', () => {
  const session = useSession()
  const mode = ref<SignUps>('open')
  /** For a visitor who has no table's link. */
  const areClosedToVisitor = computed(() => mode.value !== 'open' && !session.token)

  async function check() {
    if (session.token) return
    // Without an answer the visitor may try, and a refusal then says the same.
    const site = await describeSite().catch(() => null)
    if (site) mode.value = site.sign_ups
  }

  watch(() => session.token, check, { immediate: true })
  onRefusal('sign_ups_closed', () => (mode.value = 'closed'))
  onRefusal('invitation_required', () => (mode.value = 'invited'))
  // A newcomer goes to their chat app to ask for sign-ups to be opened, and comes back.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && areClosedToVisitor.value) void check()
  })

  return { mode, areClosedToVisitor }
})
