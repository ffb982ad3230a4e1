import type { SampleState } from "game-rules-core/bots";
import { rollHand, type LiarsDiceGame } from "./game.js";

/** Keeps the viewer's hand, and rolls the others. It reads nothing into their bids. */
export const sampleState: SampleState<LiarsDiceGame> = (
  { viewer, dice, hand, bid, seat },
  random,
) => ({
  dice,
  hands: hand && dice.map((count, owner) => (owner === viewer ? hand : rollHand(count, random))),
  bid,
  seat,
});
