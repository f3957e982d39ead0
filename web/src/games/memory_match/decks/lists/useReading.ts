import { reactive, ref, shallowRef } from 'vue'
import { ApiError } from '@/shared/api/http'
import { routesFor } from '@/shared/api/routes'
import type { Wire } from '@/shared/api/types'
import { errorKey } from '@/shared/i18n'
import { useSession } from '@/shared/session'
import { GAME } from '../../types'

export type List = Wire['Deck']
/** What the user has chosen. The server guesses the rest. */
export type Options = Partial<
  Pick<List, 'front' | 'back' | 'header' | 'separator' | 'sheet' | 'encoding' | 'html'>
>

const MOST_BYTES = 2 * 1024 * 1024

/** A word list as the server reads it, and reads it again each time the user corrects a guess. */
export function useReading() {
  const session = useSession()
  const list = shallowRef<List | null>(null)
  const refusal = shallowRef<{ key: string; line?: number | null } | null>(null)
  const isBusy = ref(false)
  let file = new Blob()
  let chosen: Options = {}
  let lastRequest = 0

  async function ask(options: Options): Promise<List> {
    // A server that hangs up on a huge upload would look like a lost connection.
    if (file.size > MOST_BYTES) throw new ApiError(413, 'deck_too_large')
    const query = new URLSearchParams({ preview: 'true' })
    for (const [name, value] of Object.entries(options)) query.set(name, String(value))
    return routesFor(await session.signIn()).post<List>(`/games/${GAME}/read-deck?${query}`, file)
  }

  async function read(options: Options) {
    const request = ++lastRequest
    const earlier = chosen
    chosen = options
    isBusy.value = true
    try {
      const reply = await ask(options)
      if (request !== lastRequest) return
      list.value = reply
      refusal.value = null
    } catch (error) {
      if (request !== lastRequest) return
      chosen = earlier
      refusal.value = { key: errorKey(error), line: error instanceof ApiError ? error.line : null }
    }
    isBusy.value = false
  }

  function open(content: Blob, known: Options) {
    file = content
    list.value = refusal.value = null
    return read(known)
  }

  /** Another sheet or separator has other columns, so they are guessed afresh. */
  function choose(change: Options) {
    if (change.sheet) return read(change)
    const { front, back, ...others } = chosen
    const columns = change.separator || !front ? {} : { front, back }
    return read({ ...others, ...columns, ...change })
  }

  /** Choosing the other side's column swaps the two. */
  function chooseColumn(side: 'front' | 'back', column: number) {
    if (!list.value) return
    const { front, back } = list.value
    return side === 'front'
      ? choose({ front: column, back: column === back ? front : back })
      : choose({ front: column === front ? back : front, back: column })
  }

  return reactive({ list, refusal, isBusy, open, choose, chooseColumn })
}

export type Reading = ReturnType<typeof useReading>
