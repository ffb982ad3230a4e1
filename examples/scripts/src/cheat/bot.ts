import type { AskingBot } from "game-rules-core";
import { rankOf } from "game-rules-core/cards";
import { pick } from "game-rules-core/kit";
import type { CheatGame } from "./game.js";

/**
 * Lays all its cards of the rank that is due, and lies, with one card, only if it has none. It
 * challenges a claim that its own hand disproves, or that would win the game.
 */
export const honest: AskingBot<CheatGame> = (view, random, { seat }) => {
  const { hand, claim, rank, phase, seat: claimant } = view;
  const due = hand[seat].cards.filter((card) => rankOf(card) === rank);
  if (phase.name === "doubt") {
    const isFalse = due.length + claim[claimant].size > 4;
    return isFalse || hand[claimant].size === 0 ? { type: "challenge" } : { type: "pass" };
  }
  if (due.length > 0 && claim[seat].size < 4) return { type: "lay", card: due[0] };
  if (claim[seat].size > 0) return { type: "claim" };
  return { type: "lay", card: pick(hand[seat].cards, random) };
};
