import { describeNotice, timeline, type MatchIn, type Snapshot } from "game-rules-rooms/client";
import type { Games } from "./types.js";

type Events = MatchIn<Games>["events"];

/** These say how the next move came about, so they share its line. */
const BEFORE_A_MOVE = ["timedOut", "botMoved"];

/** What has happened to the game and to its people, in order. */
export function logOf(
  snapshot: Pick<Snapshot<Games>, "notices" | "match">,
  narrate: (events: Events) => string[] = () => [],
): string[] {
  const lines: string[] = [];
  let goesOn = false;
  for (const part of timeline(snapshot)) {
    const told = "notice" in part ? [describeNotice(part.notice)] : narrate(part.events as Events);
    if (goesOn && told.length > 0) lines[lines.length - 1] += ` ${told.shift()}`;
    lines.push(...told);
    goesOn = "notice" in part && BEFORE_A_MOVE.includes(part.notice.type);
  }
  return lines;
}
