import { promiseTimeout } from '@vueuse/core'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRouter } from 'vue-router'
import { useDeal } from '@/game-kit/solo/useDeal'
import { useTask } from '@/shared/platform/task'
import { useNotice } from '@/shared/ui/notice'
import { GAME } from '../../types'
import { gridOf, LONGEST_NAME } from '../deck'
import { useDecks } from '../library/store'
import { soloConfig } from '../play/draw'
import { toCsv } from './csv'
import { saveFile } from './files'

/** A game waits this long for its deck to be saved, so that it counts among the deck's results. */
const SAVE_PATIENCE_MS = 2000

export function useDeckActions(key: () => string) {
  const { t } = useI18n()
  const router = useRouter()
  const notice = useNotice()
  const decks = useDecks()
  const { deal } = useDeal(GAME)
  const current = () => decks.library.find(key())
  const hasEdits = computed(() => !!decks.library.drafts.find(decks.library.keyOf(key())))

  /** A new deck's editor takes an address of its own, where a reload or Back will find it. */
  async function takeAddress() {
    const path = '/memory/decks'
    if (router.currentRoute.value.path === path) await router.replace(`${path}/${key()}`)
  }

  /** Gives the deck's id once the server has all of it, and otherwise says why not. */
  async function saved(): Promise<string | null> {
    await takeAddress()
    await notice.attempt(() => decks.save(key()))
    return hasEdits.value ? null : (current()?.id ?? null)
  }

  const choose = () => decks.library.choose({ key: decks.library.keyOf(key()) })

  const playing = useTask(async () => {
    await takeAddress()
    await Promise.race([decks.save(key()).catch(() => undefined), promiseTimeout(SAVE_PATIENCE_MS)])
    const deck = current()
    if (!deck) return
    choose()
    const config = soloConfig(deck, gridOf(deck), decks.library.progressOf(deck.key))
    await deal(config, undefined, deck.key, deck.name)
  })

  async function playWithFriends() {
    if (!(await saved())) return
    choose()
    await router.push(`/lobby?create=${GAME}`)
  }

  async function copy() {
    const deck = current()
    if (!deck) return
    const name = [...t('decks.copyName', { name: deck.name })].slice(0, LONGEST_NAME).join('')
    const newKey = decks.library.add({ ...deck, name })
    decks.save(newKey).catch(() => undefined)
    notice.show('decks.copied')
    await router.push(`/memory/decks/${newKey}`)
  }

  async function exportWords() {
    const deck = current()
    const type = 'text/csv;charset=utf-8'
    if (deck) await saveFile(`${deck.name}.csv`, () => new Blob([toCsv(deck.pairs)], { type }))
  }

  async function exportWhole() {
    const id = await saved()
    const fetchFile = () => decks.library.ask((routes) => routes.file(id ?? '', 'deck.json'))
    if (id) await saveFile(`${current()?.name}.json`, fetchFile)
  }

  const leaveAfter = (work: () => Promise<void>) =>
    notice.attempt(async () => {
      await work()
      await router.replace('/memory/my-decks')
    })

  return {
    hasEdits,
    saved,
    play: playing.run,
    isDealing: playing.isRunning,
    playWithFriends,
    copy,
    exportWords,
    exportWhole,
    remove: () => leaveAfter(() => decks.library.remove(key())),
    forget: () => leaveAfter(() => decks.library.forget(key())),
  }
}
