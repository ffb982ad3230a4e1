import { ok, type Refusal, type Result } from "game-rules-core";
import { attempt, checkInteger } from "game-rules-core/kit";
import { checkMeta } from "../protocol/check-json.js";
import type { InputOf } from "./inputs.js";
import { open, seat, unseat } from "./lobby.js";
import { start, type StepContext } from "./play.js";
import { isAway } from "./presence.js";
import { refuse } from "./refusals.js";
import { seatOf, withMember, type Room } from "./room.js";

/** One for each device that has asked. */
const MAX_TICKETS = 8;

type Outcome = Result<Room, Refusal>;

/** Gives a person a seat among those who wait, and starts the match when they are enough. */
export function queue(
  room: Room | undefined,
  ask: InputOf<"queue">,
  context: StepContext,
): Outcome {
  const seated = room ? joinQueue(room, ask, context) : openQueue(ask, context);
  if (!seated.ok) return seated;
  const next = withTicket(seated.value, ask);
  const isFull = next.members.length === next.queue?.players;
  return isFull ? start({ ...next, queue: undefined }, context) : ok(next);
}

function openQueue(ask: InputOf<"queue">, context: StepContext): Outcome {
  const { key, players } = ask;
  const seats = context.rulebooks.find(({ name }) => name === ask.game)?.seats;
  const counted = attempt(() => seats && checkInteger(players, "players", seats.min, seats.max));
  if (!counted.ok) return counted;
  const opened = open(ask, context, { min: players, max: players });
  return opened.ok ? ok({ ...opened.value, queue: { key, players } }) : opened;
}

function joinQueue(room: Room, ask: InputOf<"queue">, context: StepContext): Outcome {
  if (seatOf(room, ask.person) !== null) return ok(room);
  if (room.queue?.key !== ask.key) {
    return refuse("already-started", "The game has begun without you.");
  }
  // Only now, so that a reload while nobody comes keeps the seat.
  const vanished = room.members.filter((member) => isAway(room, member));
  const rest = unseat(room, vanished, "unseated", context.now);
  if (rest.members.length > 0) return seat(rest, ask, context);
  // Nothing of those who waited here before is the newcomer's business.
  const meta = attempt(() => checkMeta(ask.meta));
  if (!meta.ok) return meta;
  return seat({ ...rest, meta: meta.value, notices: undefined, said: undefined }, ask, context);
}

function withTicket(room: Room, { person, ticket }: InputOf<"queue">): Room {
  const seat = room.members.findIndex((member) => member.person === person);
  const { tickets = [] } = room.members[seat];
  if (tickets.includes(ticket)) return room;
  return withMember(room, seat, { tickets: [...tickets, ticket].slice(-MAX_TICKETS) });
}
