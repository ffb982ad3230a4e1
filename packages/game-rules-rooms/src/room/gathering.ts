// A room that gathers strangers for a quick match, and starts when it has enough of them.
import { ok, refuse as refuseField, unwrap, type Rulebook } from "game-rules-core";
import { attempt } from "game-rules-core/kit";
import type { InputOf } from "./inputs.js";
import { checkMeta } from "./json.js";
import { addBot, open, seat, unseat } from "./lobby.js";
import { start, type StepContext } from "./play.js";
import { isAway } from "./presence.js";
import { refuse } from "./refusals.js";
import { isFull, seatOf, withMember, type Outcome, type Room } from "./room.js";
import { describeSeats, isPlayableBy } from "./settings.js";
import { gatheringEndsAt } from "./time.js";

/** A seat has one ticket for each device that has asked. */
const MAX_TICKETS = 8;

type Ask = InputOf<"queue">;

export const UNCONFIRMED = /* @__PURE__ */ refuse("room-busy", "The match is about to begin.");

export function refusePlayers({ seats }: Rulebook, players: number) {
  if (isPlayableBy(seats, players)) return undefined;
  return refuseField("invalid", `players must be ${describeSeats(seats)}.`, { field: "players" });
}

/** Gives a person a seat among those who wait. */
export function gather(room: Room | undefined, ask: Ask, context: StepContext): Outcome {
  const seated = room ? seatInRoom(room, ask, context) : seatInNewRoom(ask, context);
  if (!seated.ok) return seated;
  const seat = seated.value.members.findIndex(({ person }) => person === ask.person);
  const { tickets = [] } = seated.value.members[seat];
  if (tickets.includes(ask.ticket)) return seated;
  return ok(
    withMember(seated.value, seat, { tickets: [...tickets, ask.ticket].slice(-MAX_TICKETS) }),
  );
}

function seatInNewRoom(ask: Ask, context: StepContext): Outcome {
  const { players } = ask;
  const rulebook = context.rulebooks.find(({ name }) => name === ask.game);
  const opened =
    (rulebook && refusePlayers(rulebook, players)) ??
    open(ask, context, { min: players, max: players });
  return opened.ok ? ok({ ...opened.value, ...firstWaiter(ask, context) }) : opened;
}

function firstWaiter({ key, players, queue, person, botsAfterSeconds }: Ask, { now }: StepContext) {
  const botsAt = botsAfterSeconds === undefined ? undefined : now + 1000 * botsAfterSeconds;
  const openedBy = queue === undefined ? person : undefined;
  return { queue, openedBy, gathering: { key, players, botsAt } };
}

function seatInRoom(room: Room, ask: Ask, context: StepContext): Outcome {
  const { gathering } = room;
  if (seatOf(room, ask.person) !== null) return ok(room);
  if (gathering?.key !== ask.key)
    return refuse("already-started", "The game has begun without you.");
  if (isFull(room)) return UNCONFIRMED;
  // Those who are away lose their seats only now, so that a reload keeps the seat while nobody comes.
  let rest = withoutAway(room, context.now);
  if (rest.members.length === 0) {
    // The newcomer must learn nothing of those who waited here before.
    const meta = attempt(() => checkMeta(ask.meta));
    if (!meta.ok) return meta;
    const traces = { notices: undefined, said: undefined, former: undefined };
    rest = { ...rest, ...traces, ...firstWaiter(ask, context), meta: meta.value };
  }
  const seated = seat(rest, ask, context);
  if (!seated.ok || !isFull(seated.value)) return seated;
  // A host that was killed looks alive for a while, so every host must say again who is connected to it.
  return ok({ ...seated.value, presence: {}, gathering: { ...gathering, filledAt: context.now } });
}

const withoutAway = (room: Room, now: number) =>
  unseat(
    room,
    room.members.filter((member) => isAway(room, member)),
    "unseated",
    now,
  );

/** Starts the match once all its players are connected, with bots if people have not come in time. */
export function withGathering(room: Room, context: StepContext): Room {
  if (!room.gathering) return room;
  let next = withoutAway(room, context.now);
  if (!isFull(next) && context.now < gatheringEndsAt(room)) return room;
  if (isFull(room) && !isFull(next)) return next;
  while (!isFull(next)) next = unwrap(addBot(next, undefined, context));
  return unwrap(start({ ...next, gathering: undefined }, context));
}
