// The toy game of ../boardgame-io/server.js on Colyseus, in memory and on loopback only.
// A StateView hides each hand from the other seats, and each action is pushed at once.
const { Room, Server } = require('@colyseus/core');
const { StateView, schema, t } = require('@colyseus/schema');
const { WebSocketTransport } = require('@colyseus/ws-transport');

const SEATS = 4;
const HAND = 20;
const DISCARDS = 20;
const Card = schema({ id: t.uint8(), s: t.string(), r: t.uint8() }, 'Card');
const Player = schema({ hand: t.array(Card).view(), count: t.uint8() }, 'Player');
const State = schema({ players: t.array(Player), discards: t.array(Card), moves: t.uint32() }, 'State');

const DECK = Array.from({ length: 104 }, (_, id) => ({ id, s: 'CDHS'[id % 4], r: (id % 13) + 1 }));
const draw = () => DECK[Math.floor(Math.random() * DECK.length)];
const deal = (n) => Array.from({ length: n }, () => new Card(draw()));

class Toy extends Room {
  maxClients = SEATS;

  onCreate() {
    const players = Array.from({ length: SEATS }, () => new Player({ hand: deal(HAND), count: HAND }));
    this.state = new State({ players, discards: deal(DISCARDS), moves: 0 });
    this.patchRate = null; // By default it gathers changes for 50 ms.
    this.onMessage('play', (client, index) => this.play(client.userData.seat, index));
  }

  onJoin(client, { seat }) {
    client.userData = { seat };
    client.view = new StateView();
    client.view.add(this.state.players[seat]);
  }

  play(seat, index) {
    const { players, discards, moves } = this.state;
    if (seat !== moves % SEATS || !Number.isInteger(index) || index < 0 || index >= HAND) return;
    const held = players[seat].hand[index];
    discards.push(held.clone());
    discards.shift();
    held.assign(draw());
    this.state.moves++;
    this.broadcastPatch();
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('toy', Toy);
server.listen(Number(process.env.PORT), '127.0.0.1');
