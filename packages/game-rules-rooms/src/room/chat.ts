import { ok, type Refusal, type Result } from "game-rules-core";
import { attempt, checkText } from "game-rules-core/kit";
import { withEntry } from "./recent.js";
import { refuse } from "./refusals.js";
import type { Member, Room } from "./room.js";

const MAX_LENGTH = 300;
const KEPT = 50;
const [BURST, BURST_MS] = [5, 10_000];

export function say(
  room: Room,
  { name, person }: Member,
  typed: string,
  at: number,
): Result<Room, Refusal> {
  if (!room.chat) return refuse("no-chat", "This room has no chat.");
  const text = attempt(() => checkText(typed, "text", MAX_LENGTH).trim());
  if (!text.ok) return text;
  const lately = Object.values(room.said ?? {}).filter(
    (said) => said.person === person && said.at > at - BURST_MS,
  );
  if (lately.length >= BURST) {
    return refuse("too-chatty", `You can say ${BURST} things in ${BURST_MS / 1000} seconds.`);
  }
  return ok({ ...room, said: withEntry(room.said, { name, person, text: text.value, at }, KEPT) });
}
