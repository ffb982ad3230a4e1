// The position on the table as a saved match or as a test, and a saved match read back.
import { basename } from "node:path";
import { isRecord, parseShape } from "game-rules-core/kit";
import * as z from "zod/mini";
import { essentials } from "../draw/drawing.js";
import { savedMatch } from "../rules/referee.js";
import type { TableState } from "./types.js";

export function savePosition({ about, seating, moves, scene }: TableState) {
  const game = { name: about.name, version: scene.version, setup: scene.context.setup };
  return savedMatch(game, seating.seed, moves.slice(0, scene.at));
}

const savedShape = z.object({
  game: z.string(),
  rulesVersion: z.int(),
  setup: z.unknown(),
  chance: z.union([z.string(), z.object({ seed: z.int() })]),
  actions: z.array(
    z.object({ actor: z.union([z.int(), z.literal("chance")]), action: z.unknown() }),
  ),
});

/** Unlike `loadMatch`, it leaves the moves unchecked: the table replays as many as the rules still allow. */
export function readSaved(saved: unknown, name: string) {
  const parsed = parseShape(savedShape, saved);
  if (!parsed.ok) throw new Error(`That is not a saved match. ${parsed.error.message}`);
  const { game, rulesVersion, setup, chance, actions } = parsed.value;
  if (game !== name) throw new Error(`That is a match of ${game}, not of ${name}.`);
  const seed = typeof chance === "string" ? undefined : chance.seed;
  return { saved: { setup, rulesVersion }, actions, seed };
}

/** A Vitest file, to be saved beside the rules, that plays to this position and checks it. */
export function testOfPosition({ about, seating, moves, scene }: TableState, file: string): string {
  const json = JSON.stringify;
  const { context, turn, sights, at } = scene;
  const options = seating.options === undefined ? "" : `, ${json(seating.options)}`;
  const setup = seating.saved
    ? `parseSetup(${json(seating.saved.setup)})`
    : `setupFor(${json(context.names)}${options})`;
  const name = about.exported === "default" ? "rules" : about.exported;
  const game = about.isBare ? name : `${name}.create(unwrap(${name}.${setup}))`;
  const seat = turn.kind === "players" ? turn.seats[0] : 0;
  const { view } = sights[seat];
  const check = isRecord(view)
    ? `toMatchObject(${json(essentials(view, context))})`
    : `toEqual(${json(view)})`;
  const from = `./${basename(file).replace(/\.([cm]?)tsx?$/, ".$1js")}`;
  return [
    'import { play, startMatch, unwrap, viewOf } from "game-rules-core";',
    'import { expect, test } from "vitest";',
    `import ${about.exported === "default" ? name : `{ ${name} }`} from ${json(from)};`,
    "",
    `test(${json(`${about.name} at move ${at}`)}, () => {`,
    `  let match = startMatch(${game}, "manual");`,
    ...moves
      .slice(0, at)
      .map(
        ({ actor, action }) => `  match = unwrap(play(match, ${json(actor)}, ${json(action)}));`,
      ),
    `  expect(match.turn).toEqual(${json(turn)});`,
    `  expect(viewOf(match, ${seat})).${check};`,
    "});\n",
  ].join("\n");
}
