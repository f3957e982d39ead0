<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { ref, useId } from 'vue'
import { useRouter } from 'vue-router'
import { errorKey } from '@/shared/i18n'
import { draftText } from '@/shared/platform/storage/drafts'
import { digitsOf } from '@/shared/platform/text'
import { useSession } from '@/shared/session'

const router = useRouter()
const session = useSession()
const id = useId()
const typed = draftText('tableCode')
const problem = ref<string | null>(null)

async function join() {
  const code = digitsOf(typed.value)
  problem.value = code.length === 6 ? null : 'lobby.sixDigits'
  if (problem.value) return
  try {
    const { table_id } = await session.call((routes) => routes.findTable(code))
    typed.value = ''
    await router.push(`/t/${table_id}`)
  } catch (error) {
    problem.value = errorKey(error)
  }
}
</script>

<template>
  <form @submit.prevent="join">
    <label :for="id" class="small-print">{{ $t('lobby.askCode') }}</label>
    <input
      :id="id"
      v-model="typed"
      class="text-input"
      inputmode="numeric"
      autocomplete="off"
      placeholder="··· ···"
      data-test="code-field"
    />
    <VanButton native-type="submit">{{ $t('lobby.join') }}</VanButton>
    <p v-if="problem" class="caution" role="alert">{{ $t(problem) }}</p>
  </form>
</template>

<style scoped>
form {
  display: grid;
  grid-gap: 0.25rem 0.5rem;
  grid-template-columns: minmax(0, 1fr) auto;
}

label,
p {
  grid-column: 1 / -1;
}

input {
  height: 3rem;
  font-size: 1.5rem;
  font-weight: 700;
  letter-spacing: 0.15em;
  text-align: center;
}

.van-button {
  min-width: 5rem;
}
</style>
