import { createTrumps } from "trumps-rules";
import { bots } from "trumps-rules/bots";
import { animals } from "trumps-rules/themes";
import { expect, test } from "vitest";
import { playPairedDeals } from "./paired-deals.js";

const against = (challenger) =>
  playPairedDeals({
    game: createTrumps({ theme: animals }),
    policy: bots.standard,
    challenger,
    deals: 20,
    result: ({ wins }, seat) => wins[seat].count,
  });

test("the luck of the deal cancels out", () => {
  const { policy, difference } = against(bots.standard);
  expect(policy.error).toBeGreaterThan(0);
  expect(difference).toEqual({ mean: 0, error: 0 });
});

test("a weaker challenger shows as one", () => {
  const { challenger, difference } = against(bots.random);
  expect(challenger.mean).toBe(0);
  expect(difference.mean).toBeLessThan(-2 * difference.error);
});
