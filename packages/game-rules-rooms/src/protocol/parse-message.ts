import { refuse, type Refusal, type Result } from "game-rules-core";
import { boundedList, describe, isRecord, parseShape } from "game-rules-core/kit";
import * as z from "zod/mini";
import { PROTOCOL, type ClientMessage } from "./messages.js";

function buildSchema() {
  const count = z.int().check(z.gte(0));
  const position = { match: count, revision: count };
  const greeting = {
    protocol: z.int(),
    token: z.string().check(z.minLength(32), z.maxLength(128)),
  };
  const id = z.string().check(z.maxLength(64));
  const settings = {
    game: z.string(),
    options: z.optional(z.unknown()),
    turnSeconds: z.optional(z.number()),
    absence: z.optional(z.enum(["bot", "resign"])),
    awaySeconds: z.optional(z.number()),
    rematch: z.optional(z.enum(["any", "agreed"])),
    chat: z.optional(z.boolean()),
  };
  const opening = { ...settings, listed: z.optional(z.boolean()) };
  const change = z.object(
    Object.fromEntries(Object.entries(opening).map(([key, field]) => [key, z.nullish(field)])),
  );
  // A directory's keys and ranks go to a database, which may not take every character.
  const word = z.optional(z.string().check(z.regex(/^\P{C}{0,200}$/u)));
  const seat = z.object({ room: z.string(), token: greeting.token });
  return z.discriminatedUnion("type", [
    z.object({ type: z.literal("move"), id, action: z.unknown(), at: z.object(position) }),
    z.object({ type: z.literal(["join", "askForSeat", "remove"]), id, name: z.string() }),
    z.object({ type: z.literal("readmit"), id, name: z.optional(z.string()) }),
    z.object({ type: z.literal("addBot"), id, level: z.optional(z.string()) }),
    z.object({ type: z.literal("lock"), id, locked: z.boolean() }),
    z.object({ type: z.literal("reopen"), id, settings: z.optional(change) }),
    z.object({ type: z.literal("say"), id, text: z.string() }),
    z.object({ type: z.literal(["start", "leave", "return", "rematch", "declineRematch"]), id }),
    z.object({ type: z.literal(["legalActions", "ping"]), id }),
    z.object({
      type: z.literal(["list", "mine"]),
      protocol: z.int(),
      game: word,
      after: word,
      finished: z.optional(z.boolean()),
    }),
    z.object({ type: z.literal("peek"), protocol: z.int(), seats: boundedList(seat, 20) }),
    z.object({ type: z.literal("open"), ...greeting, ...opening, name: z.string() }),
    z.object({
      type: z.literal("quickMatch"),
      ...greeting,
      ...settings,
      game: z.optional(z.string()),
      name: z.optional(z.string()),
      players: z.optional(z.number()),
      queue: z.optional(z.string()),
      request: z.optional(id),
    }),
    z.object({
      type: z.literal("enter"),
      ...greeting,
      room: z.string(),
      since: z.optional(z.object({ ...position, seat: z.nullable(count) })),
    }),
  ]);
}

const schema = /* @__PURE__ */ buildSchema() as z.ZodMiniType<ClientMessage>;

/**
 * Checks what a client sent, and drops every key that does not belong in it.
 *
 * @example
 * ```ts
 * import { parseClientMessage } from "game-rules-rooms";
 *
 * parseClientMessage('{ "type": "start", "id": "1" }').ok; // true
 * ```
 */
export function parseClientMessage(
  text: string,
): Result<ClientMessage, Refusal<"malformed-message" | "unsupported-protocol">> {
  let input: unknown;
  try {
    input = JSON.parse(text);
  } catch {
    return refuse("malformed-message", "A message must be JSON.");
  }
  if (isRecord(input) && "protocol" in input && input.protocol !== PROTOCOL) {
    const message = `protocol is ${describe(input.protocol)}, and this host speaks ${PROTOCOL}.`;
    return refuse("unsupported-protocol", message);
  }
  const parsed = parseShape(schema, input);
  return parsed.ok ? parsed : refuse("malformed-message", parsed.error.message);
}
