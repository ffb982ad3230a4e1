// A worker for workers.test.ts, on the package's dist. In "tricks", a bot does as its view says.
import { serveBots } from "game-rules-rooms/workers";
import { Random } from "nullables";

const tricks = {
  answer: ({ seat }, _view, random) => ({ seat, die: random.int(6, 6) }),
  list: ({ legalActions }) => [legalActions(), legalActions()],
  throw: () => JSON.parse("{"),
  giveAFunction: () => () => {},
  exit: () => process.exit(),
  hoard() {
    for (const kept = []; ;) kept.push(Array(1e5).fill(0.5));
  },
  loop(_turn, { counter }) {
    for (;;) if (counter) Atomics.add(counter, 0, 1);
  },
  sleep: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
};
const trick = (view, random, turn) => tricks[view.trick](turn, view, random);

const secrets = { stuck: () => tricks.loop({}, {}), plain: () => ({ type: "note", number: 7 }) };

serveBots({
  rulebooks: [
    { name: "tricks", bots: { one: trick, other: trick } },
    { name: "secrets", bots: secrets },
  ],
  random: Random.create(),
});
