// The load of load.js, on Cardhall with the toy game. bench/server/action_cost.py installs that and sets DATA.
const assert = require('node:assert');
const WebSocket = require('ws');
const { run } = require('./harness');

const SEATS = [0, 1, 2, 3];
const FIRST_STEP = 1; // The deal.
const SNAPSHOT = '{"type":"snapshot"';
const ACK = '{"type":"ack"';

async function post(port, token, path, body = {}) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(`http://127.0.0.1:${port}/api${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.json();
}

async function create(port) {
  const tokens = [];
  for (const seat of SEATS) tokens.push((await post(port, '', '/auth/guest', { username: `p${seat}` })).token);
  const [owner, ...others] = tokens;
  // The toy game has no turn clock.
  const { id } = await post(port, owner, '/tables/create', { game: 'toy', turn_seconds: 0 });
  for (const token of others) {
    await post(port, token, `/tables/${id}/join`);
    await post(port, token, `/tables/${id}/ready`);
  }
  await post(port, owner, `/tables/${id}/start`);
  return { id, tokens };
}

function checkView(frame, seat, version) {
  const { step, view } = JSON.parse(frame).snapshot;
  assert.equal(step, FIRST_STEP + version);
  assert.deepEqual([view.seat, view.hand.length, view.hands], [seat, 20, undefined]);
}

function openSeat(port, { id, tokens }, seat, onPush) {
  const headers = { authorization: `Bearer ${tokens[seat]}` };
  const url = `ws://127.0.0.1:${port}/api/ws?table_id=${id}`;
  const ws = new WebSocket(url, { headers, perMessageDeflate: false, skipUTF8Validation: true });
  let pushes = 0, isReady = false;
  return new Promise((resolve) => ws.on('message', (frame) => {
    const head = frame.toString('latin1', 0, SNAPSHOT.length);
    if (head !== SNAPSHOT) assert(head.startsWith(ACK), frame.toString());
    else if (isReady) {
      if (++pushes % 50 === 1) checkView(frame, seat, pushes);
      onPush(frame.length);
    } else if (JSON.parse(frame).snapshot.seats.every((each) => each.connected)) {
      isReady = true;
      resolve(ws);
    }
  }));
}

async function connect(port, table, onPush) {
  const sockets = await Promise.all(SEATS.map((seat) => openSeat(port, table, seat, onPush)));
  return (version) => sockets[version % 4].send(JSON.stringify({
    type: 'action', step: FIRST_STEP + version, request_id: String(version), action_type: 'play', action_data: { index: version % 20 },
  }));
}

const command = (port) => ['cardhall', 'serve', '--data', process.env.DATA, '--port', port, '--rate-limits', 'off'];
run({ name: 'cardhall', command, create, connect });
