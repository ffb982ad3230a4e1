import { loadTrumpsMatch, saveMatch, viewOf, type Random } from "trumps-rules";
import { PLAYER } from "./choices.js";
import { phaseBetweenShowdowns, type Duel } from "./duel.js";
import type { Memory } from "./memory.js";

/** `left` marks a match that Restart has put aside. */
export function storeDuel(memory: Memory, duel: Duel, left?: true): void {
  const { match, phase, level, scoreToBeat } = duel;
  const stored = {
    level,
    showing: phase === "showing",
    scoreToBeat,
    left,
    match: saveMatch(match),
  };
  // Better no match after a reload than one from many rounds ago.
  if (!memory.duel.write(stored)) memory.duel.clear();
}

export function resumeDuel(memory: Memory, random: Random): { duel?: Duel; leftDuel?: Duel } {
  const stored = memory.duel.read();
  const loaded = loadTrumpsMatch(stored?.match, { random });
  if (!stored || !loaded.ok) return {};

  const match = loaded.value;
  const { lastShowdown, setup } = viewOf(match, PLAYER);
  // The rules load other matches too, which this page has no way to show.
  if (setup.players !== 2 || setup.rules.tie !== "opponent" || match.turn.kind === "chance") {
    return {};
  }
  const phase = stored.showing && lastShowdown ? "showing" : phaseBetweenShowdowns(match);
  const duel = { match, phase, level: stored.level, scoreToBeat: stored.scoreToBeat };
  return stored.left ? { leftDuel: duel } : { duel };
}
