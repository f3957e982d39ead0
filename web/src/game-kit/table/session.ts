import { inject, provide, type InjectionKey } from 'vue'
import type { Action, Snapshot, TableCommands, Wire } from '@/shared/api/types'
import type { Interruption } from './roles'

/**
 * A table as its board sees it, wherever the game runs. Its properties are reactive. No method
 * rejects: the session itself tells the player of a refusal, unless the method says otherwise.
 */
export interface TableSession {
  readonly snapshot: Snapshot | null
  /** An action for this very position is on its way, and another would be dropped. */
  readonly isBusy: boolean
  readonly isOwner: boolean
  /** What keeps the viewer from playing, if anything does. */
  readonly interruption: Interruption | null

  /**
   * Makes one of the view's legal moves. Resolves with true if it was taken and nothing else has
   * happened since, for only then is a tap that waited behind it still meant.
   */
  act(action: Action): Promise<boolean | undefined>
  /** The same, for a board that itself shows what became of a tap. */
  actQuietly(action: Action): Promise<boolean>
  /** Makes a move that the player did not tap for, so they are told nothing if it is refused. */
  actAutomatically(action: Action): Promise<void>
  /** Resolves with the table that results, or with nothing after a refusal. */
  command<Name extends keyof TableCommands>(
    name: Name,
    body?: TableCommands[Name],
  ): Promise<Snapshot | undefined>
  /** Resolves with a hint for the viewer, or with nothing after a refusal. */
  advice(): Promise<Wire['Advice'] | undefined>
}

const SESSION: InjectionKey<TableSession> = Symbol('TableSession')

export const provideTableSession = (session: TableSession) => provide(SESSION, session)

export function useTableSession(): TableSession {
  const session = inject(SESSION)
  if (!session) throw new Error('No component above this one provides a TableSession')
  return session
}
