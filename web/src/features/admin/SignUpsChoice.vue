<script setup lang="ts">
import { ref, watch } from 'vue'
import { describeSite } from '@/shared/api/routes'
import type { SignUps } from '@/shared/api/types'
import { errorKey } from '@/shared/i18n'
import { useFetched } from '@/shared/session/useFetched'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'

const CHOICES: readonly SignUps[] = ['open', 'invited', 'closed']

const { value: site, error, isLoading, load } = useFetched(() => 'site', describeSite)

const chosen = ref<SignUps>('open')

// Once the server has answered, the choice on show is the one in force.
watch(isLoading, () => {
  if (!isLoading.value && site.value) chosen.value = site.value.sign_ups
})

function set(signUps: SignUps) {
  chosen.value = signUps
  void load((routes) => routes.admin.setSignUps(signUps))
}
</script>

<template>
  <div class="spaced">
    <ChoiceRow
      v-if="site"
      :model-value="chosen"
      :choices="CHOICES"
      :describe="(choice) => $t(`admin.signUps.choices.${choice}`)"
      :label="$t('admin.signUps.label')"
      :aria-busy="isLoading"
      @update:model-value="set"
    />
    <p v-if="error" class="caution" role="alert">{{ $t(errorKey(error)) }}</p>
    <p v-else-if="!site" class="small-print" role="status">{{ $t('connection.moment') }}</p>
    <p v-else class="small-print" role="status">
      {{ $t(`admin.signUps.${site.sign_ups}`) }}
    </p>
    <button v-if="error && !site" type="button" class="text-button" @click="load()">
      {{ $t('account.retry') }}
    </button>
  </div>
</template>
