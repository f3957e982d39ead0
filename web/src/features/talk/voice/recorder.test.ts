// @vitest-environment happy-dom
import { afterEach, expect, it, vi } from 'vitest'
import { effectScope } from 'vue'
import { record } from './microphone'
import { useRecorder, type Recorder } from './recorder'

vi.mock('./microphone', () => ({ obstacleToRecording: () => null, record: vi.fn() }))
vi.mock('./player', () => ({ stopPlaying: vi.fn() }))

function setUp() {
  const [send, scope] = [vi.fn(), effectScope()]
  const recording = { stop: vi.fn(), discard: vi.fn(), finish: async () => new Blob() }
  vi.mocked(record).mockResolvedValue(recording)
  return { send, scope, recording, recorder: scope.run(() => useRecorder(send)) as Recorder }
}

afterEach(() => vi.useRealTimers())

it('lets go of a microphone that was allowed after the finger had lifted', async () => {
  vi.useFakeTimers()
  const { recorder, recording, send } = setUp()
  const started = recorder.start('held')
  recorder.interrupt()
  vi.advanceTimersByTime(4000)
  await started
  expect([recorder.mode, recorder.advice]).toEqual([null, 'talk.voice.ready'])
  expect(recording.discard).toHaveBeenCalled()
  expect(send).not.toHaveBeenCalled()
})

it('says how to allow a microphone that was refused', async () => {
  const { recorder } = setUp()
  vi.mocked(record).mockRejectedValue(new DOMException('', 'NotAllowedError'))
  await recorder.start('held')
  expect([recorder.mode, recorder.advice]).toEqual([null, 'talk.voice.denied'])
})

it('keeps what was said when the system takes the finger away, until the page is left', async () => {
  const { recorder, recording, scope } = setUp()
  await recorder.start('held')
  vi.mocked(record).mock.lastCall?.[0](3, 0.5)
  recorder.interrupt()
  expect(recorder.mode).toBe('handsFree')
  expect(recording.discard).not.toHaveBeenCalled()
  scope.stop()
  expect(recording.discard).toHaveBeenCalled()
})
