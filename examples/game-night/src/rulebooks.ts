import { rulesets } from "battleship-rules";
import { battleship } from "battleship-rules/rulebook";
import { goose } from "goose-rules/rulebook";
import { trumps } from "trumps-rules/rulebook";

/** Options that go by a name, so that the home page needs none of Battleship's code to ask for them. */
const secretSinkings = new Map<unknown, object>(
  Object.entries(rulesets).map(([name, rules]) => [
    `secret ${name}`,
    { rules: { ...rules, sinking: "anonymous" } },
  ]),
);

export const rulebooks = [
  // The board has six colours of token.
  { ...goose, seats: { min: 2, max: 6 } },
  trumps,
  {
    ...battleship,
    setupFor: (names: readonly string[], options?: unknown) =>
      battleship.setupFor(names, secretSinkings.get(options) ?? options),
  },
];
