import fc from "fast-check";
import { createTrumps } from "../src/index.js";

/** Few different values and names, so that ties and namesakes are common. */
export const anyTheme = (size) =>
  fc.array(fc.constantFrom("higher", "lower"), { minLength: 1, maxLength: 4 }).chain((betters) => {
    const exactly = (length) => ({ minLength: length, maxLength: length });
    const card = fc.record(
      {
        name: fc.constantFrom("Ant", "Bee", "Cat", "__proto__"),
        values: fc.array(fc.constantFrom(-2, 0, 0.1, 0.3, 1, 5), exactly(betters.length)),
        special: fc.constantFrom("super", "ace", "ace"),
      },
      { requiredKeys: ["name", "values"] },
    );
    return fc.record({
      name: fc.constant("Generated"),
      categories: fc.constant(
        betters.map((better, index) => ({ name: `Category ${index}`, better })),
      ),
      cards: fc.array(card, exactly(size)),
    });
  });

export const anyGame = fc
  .tuple(fc.integer({ min: 2, max: 6 }), fc.nat(10))
  .chain(([players, extra]) =>
    fc.record({
      players: fc.constant(players),
      first: fc.constantFrom(undefined, 1, players - 1, "random"),
      theme: anyTheme(players + extra),
      rules: fc.record({
        glimpse: fc.subarray([0, 1]),
        tie: players > 2 ? fc.constant("pot") : fc.constantFrom("opponent", "pot", 0, 1),
        equalShares: fc.constant(false),
        superTrump: fc.boolean(),
        maxRounds: fc.integer({ min: 1, max: 60 }),
      }),
    }),
  )
  .map(createTrumps);

/** Any category, with a resignation or an offer to stop now and then. */
export function chooseOrLeave(game, state, seat, random) {
  const roll = random.int(0, 19);
  if (roll === 0) return { type: "resign" };
  if (roll === 1 && !game.view(state, seat).stopOffers.includes(seat)) return { type: "stop" };
  return { type: "choose", category: random.int(0, game.setup.theme.categories.length - 1) };
}
