<script setup lang="ts">
import { useSettings } from '@/shared/settings'
import AppIcon from '@/shared/ui/AppIcon.vue'

const settings = useSettings()
</script>

<template>
  <button
    type="button"
    class="felt-link"
    :aria-pressed="settings.largeType"
    @click="settings.largeType = !settings.largeType"
  >
    <AppIcon :name="settings.largeType ? 'check' : 'plus'" />{{ $t('settings.largeType') }}
  </button>
</template>

<style scoped>
.icon {
  flex: none;
}
</style>
