import { moveFragment, usePublicLink } from '@/shared/platform/links'

/** The address for a circle's own code, or for one that gives a member's place back. */
export function useJoinLink(code: () => string | undefined) {
  return usePublicLink(() => {
    const known = code()
    return known ? `/join${moveFragment({ code: known })}` : null
  })
}
