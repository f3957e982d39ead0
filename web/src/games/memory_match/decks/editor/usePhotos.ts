import { shrinkToFit } from '@/shared/platform/shrink-picture'
import { useNotice } from '@/shared/ui/notice'
import { useDecks } from '../library/store'

/** The server keeps no more. */
const LONGEST_SIDE = 512
const MOST_BYTES = 40 * 1024 * 1024

/** Gives a function that shrinks a file and keeps it on this device, or gives null if it cannot. */
export function usePhotos() {
  const decks = useDecks()
  const notice = useNotice()

  return async (file: Blob): Promise<string | null> => {
    if (file.size > MOST_BYTES) return null
    const small = await shrinkToFit(file, LONGEST_SIDE).catch(() => null)
    if (!small) return null
    const { id, isStored } = await decks.library.pictures.add(small)
    if (!isStored) notice.instruct('memory_match.deck.notKept')
    return id
  }
}
