<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { apiUrl } from '@/shared/api/http'
import type { User } from '@/shared/api/types'
import { composed } from '@/shared/platform/names'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { isDeleted, isOutsideBot, personName } from './names'

/** Takes a `user`, or the `seat` that has one. `index` picks the glaze, and a bot's name. */
const props = withDefaults(
  defineProps<{ seat?: { user: User | null }; user?: User | null; index?: number }>(),
  { seat: undefined, user: undefined, index: 0 },
)
const { t } = useI18n()

const person = computed(() => props.user ?? props.seat?.user)
const picture = computed(() => person.value?.avatar && apiUrl(`/avatars/${person.value.avatar}`))
const brokenPicture = ref<string>()

const initial = computed(() => {
  if (person.value?.is_bot) return t(`bots.initials.${props.index % 4}`)
  // By code point, so that an emoji is not cut in half, nor a letter from its marks.
  return Array.from(person.value ? composed(personName(person.value)) : '')[0]?.toUpperCase()
})
</script>

<template>
  <span
    class="avatar"
    :class="[`glaze-${index % 4}`, { bot: person?.is_bot, deleted: person && isDeleted(person) }]"
    aria-hidden="true"
  >
    <img
      v-if="picture && picture !== brokenPicture"
      :src="picture"
      alt=""
      @error="brokenPicture = picture"
    />
    <AppIcon v-else-if="isOutsideBot(person)" name="robot" />
    <template v-else>{{ initial }}</template>
  </span>
</template>

<style scoped>
.avatar {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  width: 1.7em;
  height: 1.7em;
  overflow: hidden;
  border-radius: 50%;
  background: var(--glaze)
    radial-gradient(circle at 30% 20%, rgba(255, 255, 255, 0.22), rgba(255, 255, 255, 0) 70%);
  box-shadow: inset 0 0 0 1px var(--brass-line);
  color: #fdf4dc;
  font-family: var(--font-heading);
  font-weight: 700;
  line-height: 1;
}

img {
  width: 100%;
  height: 100%;
}

.bot {
  font-family: var(--font-brush);
  font-weight: 400;
}

.glaze-0 {
  --glaze: #8a3a3a;
}

.glaze-1 {
  --glaze: #41507f;
}

.glaze-2 {
  --glaze: #52642c;
}

.glaze-3 {
  --glaze: #86571c;
}

.deleted {
  --glaze: #5d5b56;
}
</style>
