import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { Clock, Log } from "nullables/node";
import * as z from "zod/mini";
import {
  FATE_UNKNOWN,
  MAX_SUGGESTION_LENGTH,
  SUGGESTIONS_PATH,
  type Answer,
} from "../suggestion.js";
import type { Delivery } from "./delivery.js";
import { MailError } from "./mailer.js";
import { RateLimit } from "./rate-limit.js";

const MAX_BODY_BYTES = 8192;
// Less than the page, or a proxy on the way, waits for an answer.
const PATIENCE_MS = 25_000;
const MAX_TICKETS = 100;
const TOO_LONG = `Please keep it to ${MAX_SUGGESTION_LENGTH} characters.`;
const NOT_PASSED_ON = "We could not pass your idea on. Please try again later.";
const MALFORMED = 'Send JSON like { "text": "Dinosaurs" }.';

const Suggestion = z.object(
  {
    text: z.string(MALFORMED).check(
      z.trim(),
      z.minLength(1, "Type your idea first."),
      z.refine((text) => [...text].length <= MAX_SUGGESTION_LENGTH, TOO_LONG),
      z.regex(/^[\P{Cc}\t\r\n]*$/u, "Please leave out control characters."),
    ),
    ticket: z.optional(z.string(MALFORMED)),
  },
  MALFORMED,
);

/** The part of Node's request that tells senders apart. */
interface Connection {
  incoming?: { socket: { remoteAddress?: string } };
}

type Outcome = [status: number, body: Answer];

const answer = (status: number, body: Answer, headers = {}) =>
  Response.json(body, { status, headers });

export function suggestionRoutes(delivery: Delivery, clock: Clock, log: Log) {
  const rate = new RateLimit(clock);
  /** The latest deliveries, by their tickets and texts, for a page that sends one again. */
  const latest = new Map<string, Promise<Outcome>>();

  async function deliver(text: string, sender: string): Promise<Outcome> {
    const uncount = rate.count(sender);
    try {
      await delivery.deliver(text);
      return [200, { delivered: delivery.kind }];
    } catch (error) {
      uncount();
      // With its text, since the player may have left by now.
      log.error("A suggestion was not delivered.", { reason: String(error), text });
      // A mail server that falls silent may have taken the mail first.
      const unanswered = error instanceof MailError && error.code === "unreachable";
      return [502, { error: unanswered ? FATE_UNKNOWN : NOT_PASSED_ON }];
    }
  }

  async function report(key: string, outcome: Promise<Outcome>) {
    latest.set(key, outcome);
    if (latest.size > MAX_TICKETS) latest.delete([...latest.keys()][0]);
    const [status, body] = await clock
      .timeout(PATIENCE_MS, () => outcome)
      .catch((): Outcome => [202, { pending: true }]);
    // Once a failure has been told, the same suggestion is a new try.
    if ("error" in body) latest.delete(key);
    return answer(status, body);
  }

  return new Hono<{ Bindings: Connection | undefined }>().post(
    `/${SUGGESTIONS_PATH}`,
    bodyLimit({ maxSize: MAX_BODY_BYTES, onError: () => answer(413, { error: TOO_LONG }) }),
    async ({ req, env }) => {
      // Another site's form cannot send this type.
      if (!/^application\/json\s*(;|$)/i.test(req.header("content-type") ?? "")) {
        return answer(415, { error: MALFORMED });
      }
      const parsed = Suggestion.safeParse(await req.json().catch(() => undefined));
      if (!parsed.success) return answer(400, { error: parsed.error.issues[0].message });

      const { text, ticket } = parsed.data;
      const key = JSON.stringify([ticket, text]);
      const known = ticket !== undefined && latest.get(key);
      if (known) return report(key, known);

      const sender = env?.incoming?.socket.remoteAddress ?? "";
      const wait = rate.wait(sender);
      if (wait > 0) {
        const error = "That is a lot of ideas! Please send this one later.";
        return answer(429, { error }, { "retry-after": String(wait) });
      }
      return report(key, deliver(text, sender));
    },
  );
}
