<script setup lang="ts">
import { ref } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import AppSheet from '@/shared/ui/AppSheet.vue'
import SettingsForm from './SettingsForm.vue'

const isOpen = ref(false)
</script>

<template>
  <button type="button" class="felt-link" @click="isOpen = true">
    <AppIcon name="settings" />{{ $t('settings.open') }}
  </button>
  <AppSheet v-model="isOpen" :title="$t('settings.title')"><SettingsForm /></AppSheet>
</template>
