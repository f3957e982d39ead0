import { expect, it } from 'vitest'
import type { Message } from './api'
import { createHistory } from './history'

const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, n) => first + n)

function roomWith(count: number) {
  const server = { ids: range(1, count) }
  const messages = (ids: number[]) => Promise.resolve(ids.map((id) => ({ id }) as Message))
  const history = createHistory({
    after: (id) => messages(server.ids.filter((each) => each > id).slice(0, 50)),
    before: (id = Infinity) => messages(server.ids.filter((each) => each < id).slice(-50)),
  })
  return { server, history, shown: () => history.messages.value.map(({ id }) => id) }
}

it('starts at the latest page, and reads both ways with no gap or double', async () => {
  const { server, history, shown } = roomWith(120)
  await history.reread()
  expect(shown()).toEqual(range(71, 120))
  server.ids = range(1, 230)
  await history.catchUp()
  await history.reread()
  expect(shown()).toEqual(range(71, 230))
  await history.readEarlier()
  expect([shown(), history.hasEarlier.value]).toEqual([range(21, 230), true])
  await history.readEarlier()
  expect([shown(), history.hasEarlier.value]).toEqual([range(1, 230), false])
})

it('appends a delivered message once, and none that would leave a gap', async () => {
  const { history, shown } = roomWith(3)
  const append = (...ids: number[]) => history.append(ids.map((id) => ({ id }) as Message))
  await history.reread()
  expect([append(4, 4, 2, 5), shown()]).toEqual([true, range(1, 5)])
  expect([append(6, 8, 7), shown()]).toEqual([false, range(1, 6)])
})

it('finds what was revealed among the messages that it holds, and all that came since', async () => {
  const { server, history, shown } = roomWith(10)
  server.ids = [1, 2, 9, 10]
  await history.reread()
  server.ids = range(1, 130)
  await history.reread()
  expect(shown()).toEqual(range(1, 130))
})

it('starts again from the latest after a long absence', async () => {
  const { server, history, shown } = roomWith(10)
  await history.reread()
  server.ids = range(1, 5000)
  await history.reread()
  expect([shown(), history.hasEarlier.value]).toEqual([range(4701, 5000), true])
})

it("counts the unread messages but one's own and the deleted, if it holds them all", async () => {
  const { history } = roomWith(120)
  const isOwn = ({ id }: Message) => id === 119
  await history.reread()
  history.markDeleted(118)
  expect([history.countUnread(110, isOwn), history.countUnread(60, isOwn)]).toEqual([8, null])
  await history.readEarlier()
  await history.readEarlier()
  expect(history.countUnread(0, isOwn)).toBe(100)
})
