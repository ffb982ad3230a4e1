import {
  checkChoice,
  checkPlayers,
  checkRecord,
  isRecord,
  reject,
  SetupError,
} from "game-rules-core/kit";
import { parseTheme } from "../parse-theme.js";
import { rulesets } from "../rules.js";
import { checkSetup, MAX_PLAYERS, type TrumpsSetup } from "../setup.js";
import type { Card, Theme } from "../theme.js";
import { animals, soccerPlayers } from "../themes/index.js";

export const seats = { min: 2, max: MAX_PLAYERS };

export function setupFor(names: unknown, input: unknown): TrumpsSetup {
  const players = checkPlayers(names, seats).length;
  const options = checkRecord(input, "", ["theme", "rules", "first"]);
  const theme = themeFrom(options.theme);
  const canDuel = players === 2 && theme.cards.length % 2 === 0;
  const rules = rulesFrom(options.rules, canDuel);
  const needsMarks = rules.superTrump === true && !isRecord(options.theme);
  return checkSetup({
    theme: needsMarks ? marked(theme) : theme,
    rules,
    players,
    first: options.first,
  });
}

/** A shipped theme marks no card. As in a printed pack, the first of every four becomes an ace. */
function marked(theme: Theme): Theme {
  const cards = theme.cards.map((card, index): Card => {
    if (index === theme.cards.length - 1) return { ...card, special: "super" };
    return index % 4 === 0 ? { ...card, special: "ace" } : card;
  });
  return { ...theme, cards };
}

function themeFrom(input: unknown = "soccerPlayers"): Theme {
  if (!isRecord(input)) {
    return { soccerPlayers, animals }[checkChoice(input, "theme", ["soccerPlayers", "animals"])];
  }
  const theme = parseTheme(input);
  if (theme.ok) return theme.value;
  const { field, message } = theme.error;
  throw new SetupError(
    field.startsWith("[") ? `theme${field}` : `theme.${field}`,
    `theme: ${message}`,
  );
}

function rulesFrom(input: unknown = {}, canDuel: boolean): { readonly superTrump?: unknown } {
  if (isRecord(input)) {
    const changes = Object.entries(input).filter(([, value]) => value !== undefined);
    return { ...rulesets[canDuel ? "duel" : "table"], ...Object.fromEntries(changes) };
  }
  const name = checkChoice(input, "rules", ["duel", "table"]);
  if (name === "duel" && !canDuel) {
    reject("rules", '"table" unless two players share an even number of cards', name);
  }
  return rulesets[name];
}
