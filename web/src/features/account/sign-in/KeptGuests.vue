<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { nextTick, shallowRef, useTemplateRef } from 'vue'
import { errorKey } from '@/shared/i18n'
import { useTask } from '@/shared/platform/task'
import { isolated } from '@/shared/platform/text'
import type { KeptGuest } from '@/shared/session/kept-guests'
import { useSession } from '@/shared/session'
import { momentOf } from '@/shared/ui/dates'
import IconButton from '@/shared/ui/IconButton.vue'
import SeatAvatar from '@/game-kit/seats/SeatAvatar.vue'
import GamesAtStake from '@/features/solo/GamesAtStake.vue'

/** A function and not an event, since a switch may take this list off the page first. */
const props = defineProps<{ afterSwitch?: () => unknown }>()
const session = useSession()
const section = useTemplateRef('section')
const outcome = shallowRef<{ key: string; guest: KeptGuest } | null>(null)
const toForget = shallowRef<KeptGuest | null>(null)

const named = (guest: KeptGuest) => ({ name: isolated(guest.name) })
const userOf = ({ id = '', name, avatar = null }: KeptGuest) => ({
  id,
  username: name,
  avatar,
  is_bot: false,
  bot_level: null,
})

const { run: switchTo } = useTask(async (guest: KeptGuest) => {
  outcome.value = null
  const key = await session.switchTo(guest).then((why) => why && `guests.${why}`, errorKey)
  if (key) outcome.value = { key, guest }
  else props.afterSwitch?.()
})

async function askToForget(guest: KeptGuest | null) {
  outcome.value = null
  toForget.value = guest
  // The button that had the focus is gone.
  await nextTick()
  section.value?.focus()
}

function forget(guest: KeptGuest) {
  session.forgetGuest(guest)
  void askToForget(null)
  outcome.value = { key: 'guests.forgotten', guest }
}
</script>

<template>
  <section
    v-if="session.otherGuests.length || outcome"
    ref="section"
    class="kept spaced"
    tabindex="-1"
    data-test="kept-guests"
  >
    <template v-if="toForget">
      <p class="caution" role="alert">{{ $t('guests.forgetWarning', named(toForget)) }}</p>
      <GamesAtStake :token="toForget.token" />
      <VanButton type="primary" @click="askToForget(null)">{{ $t('guests.keep') }}</VanButton>
      <VanButton @click="forget(toForget)">{{ $t('guests.forgetNow') }}</VanButton>
    </template>
    <template v-else-if="session.otherGuests.length">
      <h2>{{ $t('guests.title') }}</h2>
      <div v-for="guest in session.otherGuests" :key="guest.token" class="row">
        <button type="button" class="guest" @click="switchTo(guest)">
          <SeatAvatar :user="userOf(guest)" :index="guest.id?.charCodeAt(0)" />
          <span>
            <span class="for-readers">{{ $t('guests.switchTo', named(guest)) }}</span>
            <bdi aria-hidden="true">{{ guest.name }}</bdi>
            <small>{{ momentOf(guest.seenAt) }}</small>
          </span>
        </button>
        <IconButton
          icon="bin"
          :label="$t('guests.forget', named(guest))"
          @click="askToForget(guest)"
        />
      </div>
    </template>
    <p v-if="outcome" class="caution" role="alert">{{ $t(outcome.key, named(outcome.guest)) }}</p>
  </section>
</template>

<style scoped>
.kept {
  grid-gap: 0.5rem;
}

h2 {
  font-size: 1.0625rem;
}

.row {
  display: grid;
  grid-gap: 0.25rem;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
}

.guest {
  display: flex;
  align-items: center;
  padding: 0.375rem 0.625rem;
  border: 1px solid var(--accent);
  border-radius: var(--radius);
  background: var(--paper-raised);
  color: var(--ink);
  text-align: left;
}

.guest > :last-child {
  min-width: 0;
  margin-left: 0.625rem;
}

.avatar {
  flex: none;
  font-size: 1.25rem;
}

bdi {
  font-size: 1.0625rem;
  font-weight: 600;
  overflow-wrap: break-word;
}

small {
  display: block;
  color: var(--ink-soft);
  font-size: 0.8125rem;
}

.row .icon-button {
  margin-right: -0.5rem;
  color: var(--ink-soft);
}
</style>
