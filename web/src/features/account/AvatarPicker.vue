<script setup lang="ts">
import { ref } from 'vue'
import type { Routes } from '@/shared/api/routes'
import type { Account } from '@/shared/api/types'
import { errorKey } from '@/shared/i18n'
import { useSession } from '@/shared/session'
import SeatAvatar from '@/game-kit/seats/SeatAvatar.vue'
import { shrinkToSquare } from '@/shared/platform/shrink-picture'

/** Twice the avatar's side, so that the server has pixels to smooth. */
const SIDE = 384
/** The server's limit. It hangs up on a larger upload, which a browser takes for lost Wi-Fi. */
const MOST_BYTES = 8 * 1024 * 1024

defineProps<{ user: Account }>()
const session = useSession()
const isBusy = ref(false)
const problem = ref<string | null>(null)

async function change(work: (routes: Routes) => Promise<Account>) {
  isBusy.value = true
  problem.value = null
  await session.update(work).catch((error: unknown) => (problem.value = errorKey(error)))
  isBusy.value = false
}

async function upload({ target }: Event) {
  const input = target as HTMLInputElement
  const chosen = input.files?.[0]
  if (!chosen) return
  isBusy.value = true
  // A file that this browser cannot draw is left for the server to judge.
  const picture = await shrinkToSquare(chosen, SIDE).catch(() => chosen)
  isBusy.value = false
  if (picture.size > MOST_BYTES) problem.value = 'account.pictureTooLarge'
  else await change((routes) => routes.setAvatar(picture))
  // So that choosing the same file again counts as a change.
  input.value = ''
}
</script>

<template>
  <div class="picker">
    <SeatAvatar :user="user" />
    <div>
      <slot />
      <div class="choices">
        <label class="text-button">
          <input
            class="fill"
            type="file"
            accept="image/jpeg,image/png,image/webp,image/gif"
            @change="upload"
          />
          {{ $t(isBusy ? 'account.uploading' : 'account.choosePicture') }}
        </label>
        <button
          v-if="user.avatar"
          type="button"
          class="text-button"
          @click="change((routes) => routes.removeAvatar())"
        >
          {{ $t('account.removePicture') }}
        </button>
      </div>
    </div>
    <p v-if="problem" class="caution" role="alert">{{ $t(problem) }}</p>
  </div>
</template>

<style scoped>
.picker {
  display: grid;
  grid-gap: 0.25rem 1rem;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
}

.avatar {
  font-size: 2.625rem;
}

.choices {
  display: flex;
  flex-wrap: wrap;
}

label {
  position: relative;
  display: flex;
  align-items: center;
  margin-right: 1rem;
}

label:focus-within {
  outline: 3px solid var(--focus);
}

input {
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}

.caution {
  grid-column: 1 / -1;
}
</style>
