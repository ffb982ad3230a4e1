import { botTurnOf, revisionOf, viewOf, type Match } from "game-rules-core";
import { pick } from "game-rules-core/kit";
import { RESIGN } from "../room/play.js";
import { rulebookOf, type Room } from "../room/room.js";
import type { Duty } from "../room/time.js";
import { blaming, Fault } from "./fault.js";
import type { RoomCopy } from "./room-copy.js";
import type { Settings } from "./settings.js";

/** Makes the move that a room owes. If the bot fails, any legal move is better than a frozen room. */
export async function standIn(
  copy: RoomCopy,
  room: Room & { match: Match },
  { seat, resigns }: Duty,
  settings: Settings,
): Promise<void> {
  const { match, game } = room;
  const at = { match: room.matches, revision: revisionOf(match, seat) };
  const turn = botTurnOf(match, seat);

  /** The code of the refusal, unless the move was made or is no longer needed. */
  async function refusalOf(action: unknown): Promise<string | undefined> {
    const result = await copy.submit([{ type: "standIn", seat, action, at }]);
    const code = result.ok ? undefined : result.error.code;
    return code === "stale-revision" || code === "no-such-room" ? undefined : code;
  }

  if (resigns && !(await refusalOf(RESIGN))) return;

  const level = room.members[seat].bot ?? rulebookOf(settings.rulebooks, game).defaultBot;
  const view = blaming("the rules", () => viewOf(match, seat));
  // It thinks outside the room's queue, so that people can still resign or leave meanwhile.
  const { clock, counts, limits } = settings;
  const [{ botMs }, began] = [limits, clock.now()];
  const failure = await clock
    .within(botMs, () => settings.runBot({ game, level, view, botMs, ...turn }))
    .finally(() => (counts.botMoves++, (counts.botMs += clock.now() - began)))
    .then(refusalOf, (error: unknown) => error ?? "threw");
  if (!failure || clock.stopped) return;
  settings.report("a bot failed", room.id, failure);

  const refusal = await refusalOf(
    blaming("the rules", () => pick(turn.legalActions(), settings.random)),
  );
  if (refusal && (await refusalOf(RESIGN))) {
    throw new Fault("the rules", `Seat ${seat} has no move: ${refusal}.`);
  }
}
