import { parseTheme, parseTrumpsSetup } from "trumps-rules";
import { PLAYER } from "./choices.js";

/**
 * A duel in which the player sees the name of the robot's card. An odd pack is played too: the player,
 * who is dealt to first, gets the extra card.
 */
export const HOUSE_RULES = { equalShares: false, glimpse: [PLAYER] } as const;

export function checkPlayable(data: unknown) {
  const theme = parseTheme(data);
  if (!theme.ok) return theme;
  const setup = parseTrumpsSetup({ theme: theme.value, rules: HOUSE_RULES });
  return setup.ok ? theme : setup;
}
