/** What crosses the wire for tray match. */
import type { Wire } from '@/shared/api/types'

export type View = Wire['TrayView']
export type Result = Wire['TrayResult']
export type PowerUp = keyof Wire['PowerUps']
export type Tile = Omit<Wire['BoardTile'], 'free'>

export const GAME = 'tray_match'
export const POWER_UPS: readonly PowerUp[] = ['undo', 'shuffle', 'move_out']
