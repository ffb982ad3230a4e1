// A match against the computer, cut into steps that a child can follow. The rules are all in `trumps-rules`.
import {
  createTrumps,
  play,
  startMatch,
  unwrap,
  viewOf,
  type Match,
  type Random,
  type Theme,
  type TrumpsGame,
} from "trumps-rules";
import { COMPUTER, levels, PLAYER, QUICK_ROUNDS, type Length, type Level } from "./choices.js";
import { HOUSE_RULES } from "./playable.js";
import type { Sound } from "./speaker.js";

export type Phase = "choosing" | "thinking" | "showing" | "collecting" | "over";

/** How long each phase lasts, in milliseconds. The others wait for the player. */
export const PACE: { readonly [_ in Phase]?: number } = {
  thinking: 2000,
  showing: 4000,
  collecting: 600,
};

/** How long a showdown is on the table before Next can end it. */
export const LOOK_MS = 1500;

export interface Duel {
  readonly match: Match<TrumpsGame>;
  readonly phase: Phase;
  readonly level: Level;
  /** The theme's best score when the match began. */
  readonly scoreToBeat: number;
  /** The id of the family's deck that it is played with, if it is. */
  readonly deck?: string;
}

export const hasSuperTrump = ({ cards }: Theme) => cards.some(({ special }) => special === "super");

export function deal(theme: Theme, length: Length, random: Random): Match<TrumpsGame> {
  const rules = {
    ...HOUSE_RULES,
    ...(hasSuperTrump(theme) && { superTrump: true }),
    ...(length === "quick" && { maxRounds: QUICK_ROUNDS }),
  };
  return startMatch(createTrumps({ theme, rules }), { random });
}

export function phaseBetweenShowdowns({ turn }: Match<TrumpsGame>): Phase {
  if (turn.kind !== "players") return "over";
  return turn.seats[0] === PLAYER ? "choosing" : "thinking";
}

export function choose(duel: Duel, category: number): Duel {
  const match = unwrap(play(duel.match, PLAYER, { type: "choose", category }));
  return { ...duel, match, phase: "showing" };
}

/** Ends the match, the most cards winning. That takes both players, and the robot always agrees. */
export function finish(duel: Duel): Duel {
  const offered = unwrap(play(duel.match, PLAYER, { type: "stop" }));
  return { ...duel, match: unwrap(play(offered, COMPUTER, { type: "stop" })), phase: "over" };
}

/** What follows when a timed phase ends. */
export function advance(duel: Duel, random: Random): Duel {
  const { match, phase, level } = duel;
  if (phase === "showing") return { ...duel, phase: "collecting" };
  if (phase !== "thinking") return { ...duel, phase: phaseBetweenShowdowns(match) };
  const action = levels[level].bot(viewOf(match, COMPUTER), random);
  return { ...duel, match: unwrap(play(match, COMPUTER, action)), phase: "showing" };
}

/** The showdown whose cards are face up on the table, if there is one. */
export function showdownOnTable({ match, phase }: Duel) {
  return phase === "showing" || phase === "collecting" ? viewOf(match, PLAYER).lastShowdown : null;
}

export const playerWon = ({ match: { turn } }: Duel) =>
  turn.kind === "over" && turn.winners.includes(PLAYER);

export function soundOf(duel: Duel): Sound | undefined {
  if (duel.phase === "showing") return showdownOnTable(duel)?.winner === PLAYER ? "win" : "lose";
  if (duel.phase === "over") return playerWon(duel) ? "victory" : "defeat";
  return duel.phase === "choosing" ? "turn" : undefined;
}
