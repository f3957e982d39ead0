<script setup lang="ts">
import { computed, ref, shallowReactive, shallowRef, watch } from 'vue'
import type { UserSummary, Wire } from '@/shared/api/types'
import { usePaged } from '@/shared/session/usePaged'
import { useNotice } from '@/shared/ui/notice'
import { useSession } from '@/shared/session'
import AppSheet from '@/shared/ui/AppSheet.vue'
import ListEnd from '@/shared/ui/ListEnd.vue'
import { vMostCharacters } from '@/shared/ui/forms/most-characters'
import AdminList from './AdminList.vue'
import NewPassword from './NewPassword.vue'
import SignInLink from './SignInLink.vue'
import UserAct, { type Act } from './UserAct.vue'
import UserCard from './UserCard.vue'

const TYPING_PAUSE_MS = 250

interface Errand {
  act: Act
  person: UserSummary
  /** The outcome of a reset. */
  password?: string
  /** The outcome of asking for a link. */
  transfer?: Wire['Transfer']
}

const session = useSession()
const notice = useNotice()

const typed = ref('')
const search = ref('')
watch(typed, (text, _, onCleanup) => {
  const timer = setTimeout(() => (search.value = text.trim()), TYPING_PAUSE_MS)
  onCleanup(() => clearTimeout(timer))
})

const refreshes = ref(0)
const query = () => `${refreshes.value} ${search.value}`
const { items, error, isLoading, hasMore, more } = usePaged<UserSummary>(query, (routes, last) =>
  routes.admin.users(search.value, last?.created_at),
)
/** Laid over the pages read so far, so that a ban does not lose the admin their place. */
const changed = shallowReactive(new Map<string, UserSummary>())
watch(query, () => changed.clear())
const people = computed(() => items.value.map((person) => changed.get(person.user.id) ?? person))

const errand = shallowRef<Errand | null>(null)
const isOpen = ref(false)
/** Keys the form, so that one errand's refusal is not shown with the next. */
const openings = ref(0)

function open(next: Errand) {
  errand.value = next
  isOpen.value = true
  openings.value++
}

async function carryOut(current: Errand) {
  const { act, person } = current
  const { id } = person.user
  if (act === 'reset') {
    const { password } = await session.call((routes) => routes.admin.resetPassword(id))
    // Even if the sheet was closed meanwhile: there is no other chance to read it.
    return open({ ...current, password })
  }
  if (act === 'link') {
    const transfer = await session.call((routes) => routes.admin.signInLink(id))
    return open({ ...current, transfer })
  }
  changed.set(id, await session.call((routes) => routes.admin.setBanned(id, act === 'ban')))
  notice.show(`admin.acts.${act}.done`)
  if (errand.value === current) isOpen.value = false
}
</script>

<template>
  <AdminList :title="$t('admin.lists.users')" @refresh="refreshes++">
    <template #start>
      <input
        v-model="typed"
        v-most-characters="100"
        class="text-input"
        type="search"
        :aria-label="$t('admin.users.search')"
        :placeholder="$t('admin.users.search')"
        autocapitalize="off"
        spellcheck="false"
        dir="auto"
      />
    </template>
    <UserCard
      v-for="person in people"
      :key="person.user.id"
      :person="person"
      @choose="open({ act: $event, person })"
    />
    <template #end>
      <ListEnd
        :error="error"
        :is-loading="isLoading"
        :has-more="hasMore"
        :empty-text="people.length === 0 && $t('admin.users.none')"
        @more="more"
      />
    </template>
  </AdminList>
  <AppSheet
    v-model="isOpen"
    :title="
      $t(errand?.password ? 'account.newPassword' : `admin.acts.${errand?.act ?? 'ban'}.title`)
    "
  >
    <template v-if="errand?.password">
      <NewPassword
        v-if="isOpen"
        :name="errand.person.user.username"
        :password="errand.password"
        @done="isOpen = false"
      />
    </template>
    <template v-else-if="errand?.transfer">
      <SignInLink
        v-if="isOpen"
        :name="errand.person.user.username"
        :transfer="errand.transfer"
        @done="isOpen = false"
      />
    </template>
    <UserAct
      v-else-if="errand"
      :key="openings"
      :act="errand.act"
      :person="errand.person"
      :action="carryOut.bind(null, errand)"
      @cancel="isOpen = false"
    />
  </AppSheet>
</template>

<style scoped>
input {
  color: var(--ink);
}
</style>
