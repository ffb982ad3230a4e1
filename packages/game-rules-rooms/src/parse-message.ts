import { refuse, type Refusal, type Result } from "game-rules-core";
import { describe, isRecord, parseShape } from "game-rules-core/kit";
import * as z from "zod/mini";
import { PROTOCOL, type ClientMessage } from "./messages.js";

function buildSchema(): z.ZodMiniType<ClientMessage> {
  const count = z.int().check(z.gte(0));
  const position = { match: count, revision: count };
  const greeting = {
    protocol: z.int(),
    token: z.string().check(z.minLength(32), z.maxLength(128)),
  };
  const id = z.string().check(z.maxLength(64));
  return z.discriminatedUnion("type", [
    z.object({ type: z.literal("move"), id, action: z.unknown(), at: z.object(position) }),
    z.object({ type: z.literal(["join", "remove"]), id, name: z.string() }),
    z.object({ type: z.literal("addBot"), id, level: z.optional(z.string()) }),
    z.object({ type: z.literal(["start", "leave", "return", "rematch"]), id }),
    z.object({ type: z.literal(["legalActions", "ping"]), id }),
    z.object({
      type: z.literal("open"),
      ...greeting,
      game: z.string(),
      name: z.string(),
      options: z.optional(z.unknown()),
      turnSeconds: z.optional(z.number()),
      absence: z.optional(z.enum(["bot", "resign"])),
    }),
    z.object({
      type: z.literal("enter"),
      ...greeting,
      room: z.string(),
      since: z.optional(z.object({ ...position, seat: z.nullable(count) })),
    }),
  ]);
}

const schema = /* @__PURE__ */ buildSchema();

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
