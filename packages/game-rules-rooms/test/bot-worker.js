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
  growOneArray() {
    for (const kept = []; ;) kept.push(0.5);
  },
  hoardBuffers() {
    for (const kept = []; kept.length < 50;) kept.push(Buffer.alloc(1e7, 1));
    tricks.sleep();
  },
  recall: ({ recall }) => recall(),
  pid: () => process.pid,
  loop() {
    for (;;);
  },
  sleep: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
};
const trick = (view, random, turn) => tricks[view.trick](turn, view, random);

const secrets = { stuck: () => tricks.loop(), plain: () => ({ type: "note", number: 7 }) };

serveBots({
  rulebooks: [
    { name: "tricks", bots: { one: trick, other: trick } },
    { name: "secrets", bots: secrets },
  ],
  random: Random.create(),
});
