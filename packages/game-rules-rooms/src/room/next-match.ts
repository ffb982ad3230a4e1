// From one match to the next: a rematch, or a reopened lobby.
import { ok, type Refusal, type Result, type Seat } from "game-rules-core";
import { comeBack } from "./absence.js";
import type { SettingsChange } from "./inputs.js";
import { unseat } from "./lobby.js";
import { withNotice } from "./notices.js";
import { diff } from "../protocol/patch.js";
import { start, type StepContext } from "./play.js";
import { isConnected } from "./presence.js";
import { refuse } from "./refusals.js";
import {
  isStaying,
  isUnderWay,
  phaseOf,
  rulebookOf,
  withMember,
  withMembers,
  type Member,
  type Room,
} from "./room.js";
import { changed, checkOptions, checkSettings } from "./settings.js";

type Outcome = Result<Room, Refusal>;

export function askRematch(room: Room, seat: Seat, context: StepContext): Outcome {
  if (room.halted) return refuse("halted", "This game cannot go on. Reopen the room.");
  if (phaseOf(room) !== "over") {
    return refuse("not-over", "A rematch can begin only when the game is over.");
  }
  const back = comeBack(room, seat, context.now);
  if (room.rematch !== "agreed") return ok(rematch(back, context));
  return ok(
    back.members[seat].wantsRematch ? back : withMember(back, seat, { wantsRematch: true }),
  );
}

/** Begins a rematch once all who are still there want it. */
export function withAgreedRematch(room: Room, context: StepContext): Room {
  if (phaseOf(room) !== "over" || room.halted) return room;
  const staying = room.members.filter(isStaying);
  const agreed = staying.length > 0 && staying.every(({ wantsRematch }) => wantsRematch);
  return agreed ? rematch(room, context) : room;
}

/** Everybody moves up a seat, so that another starts. With too few left, it is back to the lobby. */
function rematch(room: Room, context: StepContext): Room {
  const botsStandIn = room.absence === "bot" && room.rematch !== "agreed";
  const lobby = toLobby(room, context);
  const going = lobby.members.filter(({ left }) => left && !botsStandIn);
  const rest = unseat(lobby, going, "unseated", context.now);
  const next = { ...rest, members: [...rest.members.slice(1), ...rest.members.slice(0, 1)] };
  const started = start(next, context);
  if (started.ok) return started.value;
  return withNotice(withoutLeavers(next, context.now), "reopened", null, context.now);
}

export function reopen(
  room: Room,
  by: Seat,
  change: SettingsChange,
  context: StepContext,
): Outcome {
  const { rulebooks, now } = context;
  if (isUnderWay(room)) return refuse("not-over", "A room can be reopened once its game is over.");
  const settings = checkSettings(changed(room, change), rulebooks);
  if (!settings.ok) return settings;
  const rulebook = rulebookOf(rulebooks, settings.value.game);
  const options = checkOptions(rulebook, settings.value.options);
  if (!options.ok) return options;
  const changes = { ...room, ...settings.value, locked: undefined, barred: undefined };
  if (!room.match && !diff(room, changes)) return ok(room);

  const told = withNotice(toLobby(changes, context), "reopened", room.members[by].name, now);
  const lobby = withMembers(
    withoutLeavers(told, now),
    ({ bot }) => bot !== null && !Object.hasOwn(rulebook.bots, bot) && { bot: rulebook.defaultBot },
  );
  // If the game has too few seats, they go to people before bots, and to those who are there.
  const rank = (member: Member) => (member.person === null ? 2 : isConnected(room, member) ? 0 : 1);
  const claims = lobby.members.toSorted((a, b) => rank(a) - rank(b) || a.key - b.key);
  return ok(unseat(lobby, claims.slice(rulebook.seats.max), "unseated", now));
}

function toLobby(room: Room, { journal }: StepContext): Room {
  if (room.match) journal.ended.push(room);
  Object.assign(journal, { start: null, moves: [] });
  const idle = {
    waitingSince: null,
    turns: undefined,
    extraMs: undefined,
    wantsRematch: undefined,
  };
  return withMembers({ ...room, match: null, halted: undefined }, () => idle);
}

/** In a lobby, whoever chose to leave has no seat, and whoever is only away keeps theirs. */
function withoutLeavers(room: Room, now: number): Room {
  const kept = withMembers(room, ({ gone }) => gone && { left: false, gone: undefined });
  const going = kept.members.filter(({ left }) => left);
  return unseat(kept, going, "unseated", now);
}
