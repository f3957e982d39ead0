<script setup lang="ts">
import AppIcon from '@/shared/ui/AppIcon.vue'
import CardRow from '../CardRow.vue'
import { useProgress } from './progress'
import { lessonKey } from './script'
import { useOwnLesson } from './useOwnLesson'

const { ownLesson } = useOwnLesson()
</script>

<template>
  <RouterLink to="/learn" class="invitation">
    <CardRow :cards="['YR', 'RH', 'GC']" aria-hidden="true" />
    <p>
      <b>{{ $t(useProgress(ownLesson().name).isBegun ? 'tutorial.resume' : 'tutorial.title') }}</b>
      <small>{{ $t(lessonKey(ownLesson(), 'offer')) }}</small>
    </p>
    <AppIcon name="next" />
  </RouterLink>
</template>

<style scoped>
.invitation {
  --card-width: 1.25rem;

  display: grid;
  grid-gap: 0.75rem;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  padding: 0.5rem 0.625rem;
  border-radius: var(--radius);
  background: var(--felt-well);
  box-shadow: inset 0 0 0 1px var(--brass);
  color: var(--brass-bright);
  font-size: 1.0625rem;
}

small {
  display: block;
  color: var(--on-felt-soft);
  font-size: 0.8125rem;
}
</style>
