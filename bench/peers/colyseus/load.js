// The load of ../boardgame-io/load.js, on Colyseus. It speaks the wire format over plain WebSockets.
const assert = require('node:assert');
const { Protocol } = require('@colyseus/core');
const { Reflection, decode } = require('@colyseus/schema');
const WebSocket = require('ws');
const { run, post } = require('../boardgame-io/harness');

const SEATS = [0, 1, 2, 3];
const CHECKED_TABLES = 4; // A patch cannot be read without all the earlier ones.
const PLAY = [Protocol.ROOM_DATA, 0xa4, ...Buffer.from('play')]; // MessagePack's string of 4 bytes.

async function create(port, index) {
  const first = await post(port, '/matchmake/create/toy', { seat: 0 });
  const reservations = [first];
  for (const seat of SEATS.slice(1)) reservations.push(await post(port, `/matchmake/joinById/${first.roomId}`, { seat }));
  // A reservation soon expires, so the seats are taken at once.
  const table = { isChecked: index < CHECKED_TABLES };
  table.sockets = await Promise.all(SEATS.map((seat) => openSeat(port, table, reservations[seat], seat)));
  return table;
}

// After the code come the reconnection token and the serializer's name, each with its length.
function decoderIn(frame) {
  const it = { offset: 1 };
  it.offset += 1 + frame[it.offset];
  it.offset += 1 + frame[it.offset];
  const length = decode.number(frame, it);
  return Reflection.decode(frame.subarray(it.offset, it.offset + length));
}

function checkView({ players, discards, moves }, seat, version) {
  assert.deepEqual([moves, discards.length], [version, 20]);
  assert.deepEqual([...players].map(({ hand }) => hand?.length ?? 0), SEATS.map((each) => (each === seat ? 20 : 0)));
}

function openSeat(port, table, { processId, roomId, sessionId }, seat) {
  const url = `ws://127.0.0.1:${port}/${processId}/${roomId}?sessionId=${sessionId}`;
  const ws = new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true });
  let decoder, pushes = 0;
  return new Promise((resolve) => ws.on('message', (frame) => {
    if (frame[0] === Protocol.JOIN_ROOM) {
      if (table.isChecked) decoder = decoderIn(frame);
      return ws.send(Buffer.of(Protocol.JOIN_ROOM));
    }
    decoder?.decode(frame, { offset: 1 });
    if (frame[0] === Protocol.ROOM_STATE) return resolve(ws);
    assert.equal(frame[0], Protocol.ROOM_STATE_PATCH);
    if (decoder) checkView(decoder.state, seat, ++pushes);
    table.onPush(frame.length);
  }));
}

async function connect(port, table, onPush) {
  table.onPush = onPush;
  return (version) => table.sockets[version % 4].send(Buffer.of(...PLAY, version % 20));
}

run({ name: 'colyseus', command: () => ['node', `${__dirname}/server.js`], create, connect });
