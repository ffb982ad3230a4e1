import { ok } from "game-rules-core";
import { attempt, checkText } from "game-rules-core/kit";
import { withEntry } from "./recent.js";
import { refuse } from "./refusals.js";
import type { Member, Outcome, Room } from "./room.js";

const MAX_LENGTH = 300;
const KEPT = 50;
const [BURST, BURST_MS] = [5, 10_000];

export function say(room: Room, { name, person }: Member, typed: string, at: number): Outcome {
  if (!room.chat) return refuse("no-chat", "This room has no chat.");
  const text = attempt(() => checkText(typed, "text", MAX_LENGTH).trim());
  const message = `A message is one line of 1 to ${MAX_LENGTH} characters.`;
  if (!text.ok) return { ok: false, error: { ...text.error, message } };
  const lately = Object.values(room.said ?? {}).filter(
    (said) => said.person === person && said.at > at - BURST_MS,
  );
  if (lately.length >= BURST) {
    return refuse("too-chatty", `You can say ${BURST} things in ${BURST_MS / 1000} seconds.`);
  }
  return ok({ ...room, said: withEntry(room.said, { name, person, text: text.value, at }, KEPT) });
}
