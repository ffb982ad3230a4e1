import type { Game, Match, Random, Rulebook, Seat } from "game-rules-core";
import type { Recent } from "./recent.js";

/** What becomes of a player who runs out of time, or leaves. */
export type Absence = "bot" | "resign";

/** Who starts a rematch: any one player, or all who are still there. */
export type RematchRule = "any" | "agreed";

/** Why a match cannot go on: its rules threw, or it reached the most steps that a room allows. */
export type Halt = "failed" | "too-long";

/** What a notice tells. A release may add types, so write a default branch. */
export type NoticeType =
  | "joined"
  | "left"
  | "gone"
  | "returned"
  | "removed"
  | "unseated"
  | "timedOut"
  | "botMoved"
  | "leads"
  | "reopened"
  | "locked"
  | "unlocked"
  | "outage"
  | "halted";

/** A notice as a room keeps it. */
export interface StoredNotice {
  /** What happened. */
  readonly type: NoticeType;
  /** To whom, or by whom; `null` if it is about the whole room. */
  readonly name: string | null;
  /** When, by the host's clock. */
  readonly at: number;
  /** In which of the room's matches, from 1. A lobby counts to the match that follows it. */
  readonly match: number;
  /** The match's own revision; none in a lobby. It counts hidden steps, so it stays on the server. */
  readonly step?: number | undefined;
  /** How many events each seat had had by then, and last a watcher. It too stays on the server. */
  readonly seen?: readonly number[] | undefined;
}

/** Something that a person said. */
export interface Said {
  /** Who. */
  readonly name: string;
  /** As they typed it: show it as text. */
  readonly text: string;
  /** When, by the host's clock. */
  readonly at: number;
}

/** Whoever has a seat. */
export interface Member {
  /** Stays the same when the seats change. The lowest among the people is the opener's. */
  readonly key: number;
  /** The lowest number that no other member had when they came. @defaultValue `key` */
  readonly colour?: number | undefined;
  /** As shown to everybody. */
  readonly name: string;
  /** A token's hash, or an app's own id of a player. It is `null` for a bot, or a seat that is held. */
  readonly person: string | null;
  /** What the app shows of them to everybody. */
  readonly profile?: unknown;
  /** A bot's level. */
  readonly bot: string | null;
  /** Whether they have left the match under way. */
  readonly left: boolean;
  /** Whether they left only by being away, so that connecting brings them back. */
  readonly gone?: true | undefined;
  /** How often their time has run out since their last command. */
  readonly missed?: number | undefined;
  /** Whether they have voted for a rematch. */
  readonly wantsRematch?: true | undefined;
  /** Since when they count as having no connection. */
  readonly awaySince?: number | undefined;
  /** When their turn began, or `null` if it is not their turn. */
  readonly waitingSince: number | null;
  /** How many turns' time their first move is worth, until it is made. */
  readonly turns?: number | undefined;
  /** What an outage has added to their turn. */
  readonly extraMs?: number | undefined;
  /** When the seat last moved. */
  readonly movedAt: number;
  /** How many of their commands were accepted since the match began. */
  readonly commands: number;
  /** The ids of the latest of those, as a ring. */
  readonly recentIds: readonly string[];
  /** Name the requests for a quick match that this seat answers. */
  readonly tickets?: readonly string[] | undefined;
}

/** All of a room but its match, as plain JSON. Its layout is part of the stored format. */
export interface RoomFacts<Meta = unknown> {
  /** Whoever knows it can join or watch. */
  readonly id: string;
  /** A rulebook's name. */
  readonly game: string;
  /** For the rulebook's `setupFor`; `null` for none. */
  readonly options: unknown;
  /** How long a turn may take, or `null` for no limit. */
  readonly turnSeconds: number | null;
  /** What becomes of a player who runs out of time, or leaves. */
  readonly absence: Absence;
  /** How long a player may be away. */
  readonly awaySeconds?: number | undefined;
  /** Who starts a rematch. */
  readonly rematch?: RematchRule | undefined;
  /** Whether its lobby is in the directory. */
  readonly listed?: boolean | undefined;
  /** Whether its people can chat. */
  readonly chat?: boolean | undefined;
  /** The app's own JSON, which no client is sent. */
  readonly meta?: Meta | undefined;
  /** By seat. */
  readonly members: readonly Member[];
  /** How many have ever had a seat. */
  readonly seated: number;
  /** How many matches have been started. */
  readonly matches: number;
  /** By host: the keys of the members who are connected to it. */
  readonly presence: Readonly<Record<string, readonly number[]>>;
  /** Whether newcomers are kept from joining. */
  readonly locked?: true | undefined;
  /** The people who were removed. */
  readonly barred?: readonly string[] | undefined;
  /** Whether somebody else does the opener's part. */
  readonly openerAway?: true | undefined;
  /** While it gathers a quick match: what was asked for, and for how many. */
  readonly queue?: { readonly key: string; readonly players: number } | undefined;
  /** Why its match cannot go on. */
  readonly halted?: Halt | undefined;
  /** The latest notices. */
  readonly notices?: Recent<StoredNotice> | undefined;
  /** The latest of its chat. */
  readonly said?: Recent<Said & Pick<Member, "person">> | undefined;
  /** When it was opened. */
  readonly openedAt?: number | undefined;
  /** When a person last kept it alive. */
  readonly activeAt: number;
  /** Any outage that began before this has been made up for. */
  readonly recoveredAt?: number | undefined;
  /** The version of the latest record that holds the whole room. */
  readonly wholeAt?: number | undefined;
  /** Whether it is about to be deleted. */
  readonly expired?: true | undefined;
}

/** People round a match. **It holds every secret**: a client gets its `roomView`. */
export interface Room<Meta = unknown, G extends Game = Game> extends RoomFacts<Meta> {
  /** How many records have been stored. It counts hidden steps too, so it stays on the server. */
  readonly version: number;
  /** `null` in the lobby. Its chance is `"manual"`, and the room draws it. */
  readonly match: Match<G> | null;
}

/** All that a step takes from the world outside. */
export interface RoomContext {
  /** The games on offer. */
  readonly rulebooks: readonly Rulebook[];
  /** In milliseconds. */
  readonly now: number;
  /** For chance. */
  readonly random: Random;
  /** How long a bot waits before each move, in milliseconds. */
  readonly botPaceMs: number;
  /** The actions, chance's included, after which a match is halted. @defaultValue 100,000 */
  readonly matchSteps?: number | undefined;
}

/** How far a room has come. */
export type RoomPhase = "lobby" | "playing" | "over";

export function phaseOf({ match }: Room): RoomPhase {
  if (!match) return "lobby";
  return match.turn.kind === "over" ? "over" : "playing";
}

export const isUnderWay = (room: Room) => phaseOf(room) === "playing" && !room.halted;

export function seatOf({ members }: RoomFacts, person: string): Seat | null {
  const seat = members.findIndex((member) => member.person === person);
  return seat < 0 ? null : seat;
}

export const colourOf = ({ colour, key }: Member) => colour ?? key;

export const isHeld = ({ person, bot }: Member) => person === null && bot === null;

/** A person who has not left. */
export const isStaying = ({ person, left }: Member) => person !== null && !left;

export function withMember(room: Room, seat: Seat, changes: Partial<Member>): Room {
  return { ...room, members: room.members.with(seat, { ...room.members[seat], ...changes }) };
}

/** The very same room if `change` gives nothing for every member. */
export function withMembers(
  room: Room,
  change: (member: Member, seat: Seat) => Partial<Member> | undefined | false,
): Room {
  return room.members.reduce((next, member, seat) => {
    const changes = change(member, seat);
    return changes ? withMember(next, seat, changes) : next;
  }, room);
}

export function rulebookOf(rulebooks: readonly Rulebook[], game: string): Rulebook {
  const rulebook = rulebooks.find(({ name }) => name === game);
  if (!rulebook) throw new Error(`A room plays "${game}", for which there is no rulebook here.`);
  return rulebook;
}
