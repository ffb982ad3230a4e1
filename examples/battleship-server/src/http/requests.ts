// What may be sent. Unknown fields are refused, so that a misspelt one is not silently ignored.
import { z } from "@hono/zod-openapi";
import { parseSquare } from "battleship-rules";
import { attempt, checkName } from "game-rules-core/kit";
import { LEVELS, RULESETS } from "../choices.js";

const MAX_NAME_LENGTH = 64;
const MAX_TURN_SECONDS = 30 * 24 * 60 * 60;

const name = z
  .string()
  .superRefine((text, context) => {
    const checked = attempt(() => checkName(text, "it", MAX_NAME_LENGTH));
    if (!checked.ok) context.addIssue({ code: "custom", message: checked.error.message });
  })
  .openapi({ minLength: 1, maxLength: MAX_NAME_LENGTH });

/** Text that is no UUID becomes an id that matches nothing. */
const id = z
  .string()
  .transform((text) => (/^[\da-f-]{36}$/i.test(text) ? text.toLowerCase() : ""))
  .openapi({ format: "uuid" });

export const gamePath = z.object({ game_id: id });
export const playerPath = gamePath.extend({ player_id: id });

export const newPlayer = z.strictObject({ name: name.default("Anonymous") });

export const newGame = z.strictObject({
  rules: z.enum(RULESETS).default("standard"),
  bot: z.enum(LEVELS).optional(),
  turnSeconds: z.int().min(5).max(MAX_TURN_SECONDS).optional(),
});

const SQUARE_FORMS = 'expected { x, y } in whole numbers, or text such as "B7"';

const square = z
  .union([z.strictObject({ x: z.int(), y: z.int() }), z.string()], SQUARE_FORMS)
  .transform((at, context) => {
    if (typeof at !== "string") return at;
    const parsed = parseSquare(at);
    if (parsed.ok) return parsed.value;
    context.addIssue({ code: "custom", message: SQUARE_FORMS });
    return z.NEVER;
  })
  .openapi({ description: "`{ x, y }` from 0, or as text: `B7` is `{ x: 1, y: 6 }`." });

const ships = z
  .array(
    z.strictObject({
      name: z.string().optional(),
      at: square,
      length: z.int(),
      direction: z.enum(["across", "down"]),
    }),
  )
  .min(1);

export const action = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("deploy"), ships }),
  z.strictObject({ type: z.literal("clear") }),
  z.strictObject({ type: z.literal("fire"), at: square }),
  z.strictObject({ type: z.literal("resign") }),
]);

// Not a union, whose errors could not name the field at fault.
export const deployment = z
  .strictObject({ ships: ships.optional(), random: z.literal(true).optional() })
  .refine((body) => !body.ships !== !body.random, 'give either "ships" or "random": true')
  .openapi({ description: "Exactly one of `ships` and `random`." });

export const shot = z.strictObject({ at: square });

export const nothing = z.strictObject({});
