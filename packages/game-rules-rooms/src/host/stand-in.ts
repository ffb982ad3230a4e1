import { legalActionsOf, revisionOf, viewOf, type Match } from "game-rules-core";
import { pick } from "game-rules-core/kit";
import type { Duty } from "../clocks.js";
import { RESIGN } from "../commands.js";
import { rulebookOf, type Room } from "../room.js";
import type { CachedRoom } from "./cached-room.js";
import type { BotRequest, Settings } from "./options.js";

/** Makes the move that a room owes. If the bot fails, any legal move is better than a frozen room. */
export async function standIn(
  cached: CachedRoom,
  room: Room & { match: Match },
  { seat, resigns }: Duty,
  settings: Settings,
): Promise<void> {
  const { match, game } = room;
  const at = { match: room.matches, revision: revisionOf(match, seat) };
  const legalActions = () => legalActionsOf(match, seat);

  /** The code of the refusal, unless the move was made or is no longer needed. */
  async function refusalOf(action: unknown): Promise<string | undefined> {
    const result = await cached.submit([{ type: "standIn", seat, action, at }]);
    const code = result.ok ? undefined : result.error.code;
    return code === "stale-revision" || code === "no-such-room" ? undefined : code;
  }

  if (resigns && !(await refusalOf(RESIGN))) return;

  const level = room.members[seat].bot ?? rulebookOf(settings.rulebooks, game).defaultBot;
  const request = { game, level, seat, view: viewOf(match, seat), legalActions };
  const fault = await think(request, settings).then(
    refusalOf,
    (error: unknown) => error ?? "threw",
  );
  if (!fault) return;
  settings.report("a bot failed", room.id, fault);

  const refusal = await refusalOf(pick(legalActions(), settings.random));
  if (refusal && (await refusalOf(RESIGN)))
    throw new Error(`Seat ${seat} has no move: ${refusal}.`);
}

/** It thinks outside the room's queue, so that people can still resign or leave meanwhile. */
async function think(request: BotRequest, { runBot, clock, limits }: Settings): Promise<unknown> {
  const answer = runBot(request);
  let cancel = () => {};
  const tooSlow = new Promise((_, reject) => {
    cancel = clock.after(limits.botMs, () => reject(new Error(`It took over ${limits.botMs} ms.`)));
  });
  return Promise.race([answer, tooSlow]).finally(cancel);
}
