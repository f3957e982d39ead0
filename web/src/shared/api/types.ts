/** What crosses the wire, whatever the game. `make lint` generates the schema from the server. */
import type { components } from './schema'

export type Wire = components['schemas']

export type User = Wire['User']
export type Account = Wire['Account']
export type UserSummary = Wire['UserSummary']
export type Credentials = Wire['Session']
export type SignUps = Wire['Site']['sign_ups']
export type BotLevel = NonNullable<User['bot_level']>
export type Pace = Wire['Snapshot']['pace']
export type Phrase = Wire['Remark']['phrase']
export type Seat = Wire['SeatSnapshot']
export type SeatRequest = Wire['SeatRequest']
export type FormerPlayer = Wire['FormerPlayer']
export type Snapshot<View = unknown> = Omit<Wire['Snapshot'], 'view'> & { view: View | null }
export type NewTable = Partial<Wire['CreateTableBody']> & { game: string }
export type TableSummary = Wire['TableSummary']
export type Listing = Wire['Listing']
export type RoundResult = Wire['RoundResult']
export type Replay = Wire['Replay']
export type Circle = Wire['CircleView']
export type Member = Wire['MemberView']
export type Notice = Wire['Notice']
export type Refusal = Wire['ErrorDetail']

export interface Action {
  action_type: string
  action_data: object
}

export type ActionRequest = Action & Pick<Wire['ActionMessage'], 'step' | 'request_id'>
export type ClientMessage = ({ type: 'action' } & ActionRequest) | Wire['PingMessage']
export type ServerMessage =
  Wire[`${'Snapshot' | 'Patch' | 'Listing' | 'Ack' | 'Error' | 'Pong'}Message`] | Notice

/** The body of each `POST /tables/{id}/NAME`. Each replies with a snapshot. */
export interface TableCommands {
  join: Partial<Wire['JoinBody']>
  watch: Partial<Wire['WatchBody']>
  ready: Partial<Wire['ReadyBody']>
  autoplay: Wire['SwitchBody']
  hints: Wire['SwitchBody']
  say: Wire['SayBody']
  'spectator-talk': Wire['SwitchBody']
  'call-url': Wire['CallUrlBody']
  clock: Wire['ClockBody']
  pace: Wire['PaceBody']
  skip: undefined
  'add-bot': Wire['AddBotBody']
  'remove-bot': Wire['SeatBody']
  'remove-player': Wire['SeatBody']
  readmit: Wire['UserBody']
  privacy: Wire['PrivacyBody']
  queue: Partial<Wire['QueueBody']>
  rotation: Wire['SwitchBody']
  owner: Wire['SeatBody']
  'extra-time': Wire['ExtraTimeBody']
  rules: Partial<Wire['RulesBody']>
  'round-limit': Wire['RoundsBody']
  'remove-watcher': Wire['UserBody']
  'request-seat': Wire['SeatBody']
  'answer-seat-request': Wire['SeatAnswerBody']
  'answer-bot-request': Wire['BotAnswerBody']
  leave: Wire['Body']
  start: Wire['Body']
  pause: Wire['Body']
  resume: Wire['Body']
  end: Wire['Body']
  rematch: Wire['Body']
  restart: Wire['Body']
}
