<script setup lang="ts">
import MessageLayout from '@/shared/ui/layouts/MessageLayout.vue'
import { useSharedRules } from '@/game-kit/solo/useSharedRules'
import { errorKey } from '@/shared/i18n'
import { levelIn } from '../levels'
import LevelLayout from './LevelLayout.vue'

const props = defineProps<{ id: string }>()
const { value: level, error } = useSharedRules(() => props.id, levelIn)
</script>

<template>
  <LevelLayout v-if="level" back="/tray" :mode="level.mode" :config="level.config">
    <h2>{{ $t('tray_match.shared.title') }}</h2>
    <p class="grade" data-test="grade">
      {{ $t(`tray_match.difficulties.${level.difficulty}`) }} ·
      {{ $t('tray_match.tileCount', { n: level.tileCount }) }}
    </p>
    <p>{{ $t('tray_match.guide.lead') }}</p>
    <p class="small-print">{{ $t('tray_match.shared.text') }}</p>
  </LevelLayout>
  <MessageLayout
    v-else
    :is-waiting="!error"
    :title="$t('tray_match.title')"
    :text="$t(error ? errorKey(error) : 'connection.moment')"
  />
</template>

<style scoped>
h2,
p {
  text-align: center;
}

.grade {
  color: var(--accent);
  font-weight: 700;
}
</style>
