import fc from "fast-check";
import { searchBot } from "game-rules-core/bots";
import { expect, test } from "vitest";
import { anyGame, chooseOrLeave } from "../../test/arbitraries.js";
import {
  createTrumps,
  play,
  seededRandom,
  simulate,
  startMatch,
  stateOf,
  unwrap,
  viewOf,
} from "../index.js";
import { cardsOf } from "../pile.js";
import { faceUp } from "../state.js";
import { animals } from "../themes/index.js";
import { bots, sampleState } from "./index.js";

const placesIn = ({ piles, pot }) => [...piles.flatMap(cardsOf), ...pot].map(faceUp);

test("a sampled state has each card once, and gives any viewer the view that it came from", () => {
  const property = fc.property(anyGame, fc.integer(), (game, seed) => {
    const random = seededRandom(seed);
    for (let match = startMatch(game, { seed }); match.turn.kind === "players";) {
      const viewer = ["spectator", 0, 1][random.int(0, 2)];
      const view = viewOf(match, viewer);
      const state = sampleState(view, random);
      expect(game.view(state, viewer)).toEqual(view);
      expect(placesIn(state).sort((a, b) => a - b)).toEqual([...game.setup.theme.cards.keys()]);
      const [seat] = match.turn.seats;
      match = unwrap(play(match, seat, chooseOrLeave(game, stateOf(match), seat, random)));
    }
  });
  fc.assert(property, { numRuns: 40 });
});

test("every deal that agrees with a glimpse is as likely as the next", () => {
  const cards = ["Own", "Twin", "Twin", "Other"].map((name, size) => ({ name, values: [size] }));
  const game = createTrumps({
    theme: { name: "Four", categories: [{ name: "Size" }], cards },
    rules: { glimpse: [0] },
  });
  const match = unwrap(
    play(startMatch(game, "manual"), "chance", { type: "deal", order: [0, 1, 2, 3] }),
  );
  const random = seededRandom(1);
  const counts = {};
  for (let draw = 0; draw < 4000; draw++) {
    const places = placesIn(sampleState(viewOf(match, 0), random)).join("");
    counts[places] = (counts[places] ?? 0) + 1;
  }
  expect(Object.keys(counts).sort()).toEqual(["0123", "0213", "0312", "0321"]);
  // Each is 1,000 with a standard deviation of 27.
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(110);
});

test("the search bot plays with it, and beats the random one", () => {
  const game = createTrumps({ theme: animals, rules: { maxRounds: 10 } });
  const search = searchBot(game, { sampleState, iterations: 100 });
  expect(
    simulate(game, [search, bots.random], { games: 30, rotateSeats: true }).wins[0].rate,
  ).toBeGreaterThan(0.65);
});
