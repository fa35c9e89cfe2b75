// The rival: Mexico's dice on boardgame.io, on loopback. Arguments: a port, and optionally a PostgreSQL URL.
const { Server } = require("boardgame.io/server");

/** @typedef {{money: number[], pot: number, rolls: number[], dice: number[], used: number, allowed: number}} Table */
/** @typedef {{G: Table, ctx: {currentPlayer: string}, events: {endTurn(): void}, random: {D6(n: number): number[]}}} Move */

/** @param {number[]} dice */
function rank(dice) {
  const [high, low] = [Math.max(...dice), Math.min(...dice)];
  if (high === 2 && low === 1) return 1000;
  return high === low ? 100 + high : high * 10 + low;
}

/** @param {Move} move */
function stand({ G, ctx, events }) {
  const seat = Number(ctx.currentPlayer);
  if (seat === 0) G.allowed = G.used;
  G.rolls[seat] = rank(G.dice);
  G.used = 0;
  if (seat === G.money.length - 1) {
    G.money[G.rolls.indexOf(Math.min(...G.rolls))] -= 500;
    G.pot += 500;
    G.rolls.fill(0);
    G.allowed = 3;
  }
  events.endTurn();
}

/** @param {Move} move */
function roll(move) {
  const { G, random } = move;
  G.dice = random.D6(2);
  G.used += 1;
  if (G.used === G.allowed || rank(G.dice) === 1000) stand(move);
}

const mexico = {
  name: "mexico",
  disableUndo: true,
  /** @returns {Table} */
  setup: () => ({ money: Array(4).fill(50000), pot: 0, rolls: [0, 0, 0, 0], dice: [], used: 0, allowed: 3 }),
  moves: { roll, stand },
};

const [port, postgres] = process.argv.slice(2);
const db = postgres && new (require("bgio-postgres").PostgresStore)(postgres, { logging: false });
const server = Server({ games: [mexico], origins: [], ...(db && { db }) });
const listen = server.app.listen.bind(server.app);
// Its `run` takes a port and no host.
server.app.listen = (/** @type {number} */ at, /** @type {() => void} */ done) => listen(at, "127.0.0.1", done);
server.run(Number(port));
