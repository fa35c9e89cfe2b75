/**
 * An evening of Mexico on several phones, each with the real outbox. One real socket to the room stands for the
 * network, and seeded luck decides when each phone's messages and frames get through.
 */
// biome-ignore lint/correctness/noUnusedVariables: test_two_phones.py calls it
async function evening({ room, seed, phoneCount }) {
  const load = (path) => import(`/static/any/js/${path}.js`);
  const [{ Outbox }, { loadScoring }, { Connection }] = await Promise.all(
    ["scorekeeping/sync/outbox", "scorekeeping/rules/scoring", "lib/connection"].map(load),
  );
  await loadScoring("mexico");
  let state = seed * 7919 + 1;
  const luck = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const pick = (among) => among[Math.floor(luck() * among.length)];
  const settled = async () => {
    for (let turn = 0; turn < 20; turn++) await null;
  };

  let latest;
  const socket = await new Promise((resolve) => {
    const onframe = (frame) => {
      latest = frame;
      resolve(connection);
    };
    const connection = new Connection(`/ws/${room}`, { onframe });
  });

  /** Each real round's loser, and the real round that each entry was for. Only the players know the second. */
  const real = [];
  const meant = new Map();
  const reached = { questions: 0, same: 0, before: 0, after: 0, stale: 0, lostAnswers: 0, reloads: 0, refused: [] };

  const phones = Array.from({ length: phoneCount }, (_, number) => {
    const phone = { online: true, frame: latest, pending: null };
    phone.reload = () => {
      const page = {
        get frame() {
          return phone.frame;
        },
        get online() {
          return phone.online && phone.page === page;
        },
        send: (message) => new Promise((resolve, reject) => Object.assign(phone, { pending: { message, resolve, reject } })),
        redraw: () => outbox.tend(),
      };
      const outbox = new Outbox(`${room} ${number}`, page);
      Object.assign(phone, { page, outbox, pending: null });
    };
    phone.reload();
    return phone;
  });

  function hear(phone) {
    phone.frame = latest;
    phone.outbox.tend();
  }

  /** The phone's message reaches the room, and the answer may not get back. */
  async function deliver(phone, answered) {
    const { message, resolve, reject } = phone.pending;
    const refusal = await socket.send(message).then(
      () => null,
      (error) => error,
    );
    reached.stale += refusal?.code === "stale";
    if (!answered) {
      reached.lostAnswers += 1;
      phone.online = false;
      return;
    }
    phone.pending = null;
    hear(phone);
    if (refusal) reject(refusal);
    else resolve();
  }

  /** As someone who remembers the evening would. */
  function answer({ outbox }) {
    const { mine, theirs } = outbox.overlap;
    const answers = mine.map(({ key }) => {
      const same = theirs.find((other) => meant.get(other.key) === meant.get(key));
      const later = theirs.find((other) => meant.get(other.key) > meant.get(key));
      return [key, same ? { is: "same", key: same.key } : later ? { is: "before", key: later.key } : { is: "after" }];
    });
    reached.questions += 1;
    for (const [, { is }] of answers) reached[is] += 1;
    outbox.settle(new Map(answers));
  }

  function tap({ outbox }, loser) {
    outbox.add({ type: "lost", round: outbox.view.entries.length + 1, loser: [loser], increments: 1, replaces: null }, "");
    return outbox.waiting.at(-1).id;
  }

  function playRound() {
    const loser = pick([0, 1, 2]);
    const tappers = phones.filter(() => luck() < 0.6);
    if (!tappers.length) return;
    real.push(loser);
    for (const phone of tappers) {
      if (phone.outbox.overlap) answer(phone);
      if (luck() < 0.15) {
        const slip = tap(phone, (loser + 1) % 3);
        phone.outbox.add({ type: "undo", round: phone.outbox.view.entries.length, replaces: slip }, "");
      }
      meant.set(tap(phone, loser), real.length);
    }
  }

  async function stir(phone, draw) {
    if (draw < 0.14) {
      phone.online = !phone.online;
    } else if (draw < 0.18) {
      reached.reloads += 1;
      phone.reload();
    } else if (draw < 0.75 && phone.online && phone.pending) {
      await deliver(phone, draw > 0.26);
    } else if (phone.outbox.overlap) {
      answer(phone);
    }
    if (phone.online && luck() < 0.6) hear(phone);
    await settled();
  }

  for (let round = 0; round < 14; round++) {
    playRound();
    await settled();
    for (let steps = pick([0, 2, 4, 8]); steps > 0; steps--) await stir(pick(phones), luck());
  }
  for (let steps = 0; steps < 1000 && phones.some(({ outbox }) => outbox.waiting.length); steps++) {
    const phone = pick(phones);
    phone.online = true;
    await stir(phone, 0.5);
  }
  socket.close();
  reached.refused = phones.flatMap(({ outbox }) => [...outbox.refused, ...outbox.waiting]);
  return { real, rounds: latest.view.entries.map(({ id }) => meant.get(id)), reached };
}
