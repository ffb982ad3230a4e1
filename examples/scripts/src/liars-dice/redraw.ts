import type { Redraw } from "game-rules-core/testing";
import { rollHand, type LiarsDiceGame } from "./game.js";

/**
 * What a viewer may not know, written from the rules: the others' dice in each round that no
 * challenge has ended. That is the round in play, and any that a resignation cut short.
 */
export const redraw: Redraw<LiarsDiceGame> = ({ history, viewer, random }) =>
  history.map(({ actor, action }, index) => {
    if (action.type !== "roll") return { actor, action };
    const ending = history.slice(index + 1).find((later) => later.action.type !== "bid");
    if (ending?.action.type === "challenge") return { actor, action };
    const hands = action.hands.map((hand, seat) =>
      seat === viewer ? hand : rollHand(hand.length, random),
    );
    return { actor, action: { type: "roll", hands } };
  });
