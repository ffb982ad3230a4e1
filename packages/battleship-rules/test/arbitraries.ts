import fc from "fast-check";
import { parseBattleshipRules } from "../src/index.js";

/** Any well-formed rule set, whether or not its fleet fits. */
export const anyRules = (maxSide) =>
  fc.record({
    width: fc.integer({ min: 1, max: maxSide }),
    height: fc.integer({ min: 1, max: maxSide }),
    fleet: fc
      .array(fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 2 })), {
        minLength: 1,
        maxLength: 3,
      })
      .map((classes) =>
        classes.map(([length, count], index) => ({ name: `Ship ${index}`, length, count })),
      ),
    touching: fc.constantFrom("none", "corners", "any"),
    shots: fc.constantFrom("until-miss", "one", "salvo"),
    sinking: fc.constantFrom("squares", "name", "anonymous"),
  });

export const playableRules = anyRules(7).filter((rules) => parseBattleshipRules(rules).ok);
