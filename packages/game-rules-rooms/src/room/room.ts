import type { Game, Match, Random, Refusal, Result, Rulebook, Seat } from "game-rules-core";
import { replaceAt } from "game-rules-core/kit";
import type { Recent } from "./recent.js";

/** What becomes of a player who runs out of time, or leaves. */
export type Absence = "bot" | "resign";

/** Who starts a rematch: any one player, or all who are still there. */
export type RematchRule = "any" | "agreed";

/** Why a match cannot go on: its rules threw, it reached a limit on its length, or it was given up. */
export type Halt = "failed" | "too-long" | "ended";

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
  | "declined"
  | "noRematch"
  | "abandoned"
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
  /** How many events each seat had seen by then, followed by the number for a watcher. It is not sent. */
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
  /** Numbers people in the order that they came. It stays the same when the seats change. */
  readonly key: number;
  /** The lowest number that no other member had when they came. @defaultValue `key` */
  readonly colour?: number | undefined;
  /** As shown to everybody. */
  readonly name: string;
  /** A token's hash, or an app's own id of a player. It is `null` for a bot or a held seat, and `""` once erased. */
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
  /** Whether they have said no to one. */
  readonly declinesRematch?: true | undefined;
  /** Why others come before them as the opener: they were away, or they let a vote run out. */
  readonly passedOver?: "away" | "silent" | undefined;
  /** Whether they have resigned from this match. */
  readonly resigned?: true | undefined;
  /** When they lost their last connection. */
  readonly awaySince?: number | undefined;
  /** How much of the time since then is not held against them. */
  readonly excusedMs?: number | undefined;
  /** When their turn began, or `null` if it is not their turn. */
  readonly waitingSince: number | null;
  /** How many turns' time their first move is worth, until it is made. */
  readonly turns?: number | undefined;
  /** What outages have added to their turn. */
  readonly extraMs?: number | undefined;
  /** When the seat last moved, or -1 if it has not moved in this match. */
  readonly movedAt: number;
  /** How many bytes the seat's moves in this match take in the store. */
  readonly bytes?: number | undefined;
  /** How many of their commands were accepted since the match began. */
  readonly commands: number;
  /** The ids of their latest commands. When the list is full, a new id overwrites the oldest. */
  readonly recentIds: readonly string[];
  /** The requests for a quick match that led to this seat, so that a repeated request finds it again. */
  readonly tickets?: readonly string[] | undefined;
}

/** A watcher who is to have a seat in the next game. */
export interface Seeker extends Pick<Member, "key" | "name" | "profile" | "passedOver"> {
  /** As for a member. */
  readonly person: string;
  /** Whether they gave up a seat by not joining a rematch. They get it back in the next lobby. */
  readonly sitsOut?: true | undefined;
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
  /** Who starts a rematch. A room that was stored without it plays by `"any"`. */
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
  /** The latest people to lose a seat, by which a removal can be lifted and a person erased. */
  readonly former?: readonly Pick<Seeker, "person" | "name">[] | undefined;
  /** The watchers who wait for a seat. */
  readonly seekers?: readonly Seeker[] | undefined;
  /** Who opened it, unless it is a queue's. */
  readonly openedBy?: string | undefined;
  /** The name of the host's queue that made it. */
  readonly queue?: string | undefined;
  /** Set while it gathers the players of a quick match. */
  readonly gathering?:
    | {
        /** A hash of what was asked for. */
        readonly key: string;
        /** How many are to play. */
        readonly players: number;
        /** When bots take the seats that are still free. */
        readonly botsAt?: number | undefined;
        /** When the last seat was taken. */
        readonly filledAt?: number | undefined;
      }
    | undefined;
  /** When the vote on a rematch closes. */
  readonly voteEndsAt?: number | undefined;
  /** The result of a match that was not played to its end. It overrules the game's own. */
  readonly abandoned?:
    | {
        /** Which of the room's matches. */
        readonly match: number;
        /** The seats that lost. If there are any, the others won. */
        readonly losers: readonly Seat[];
      }
    | undefined;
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

/** A match and its people. **It holds every secret**: a client gets its `roomView`. */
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
  /** What the moves of a match may take in the store, in bytes. @defaultValue 4,000,000 */
  readonly matchBytes?: number | undefined;
}

/** A changed room, or why it was not changed. */
export type Outcome = Result<Room, Refusal>;

/** How far a room has come. */
export type RoomPhase = "lobby" | "playing" | "over";

export const isAbandoned = ({ abandoned, matches }: RoomFacts) => abandoned?.match === matches;

export function phaseOf(room: Room): RoomPhase {
  if (!room.match) return "lobby";
  return room.match.turn.kind === "over" || isAbandoned(room) ? "over" : "playing";
}

/** Whether a quick match has all the players that it was gathering. */
export const isFull = ({ gathering, members }: RoomFacts) =>
  gathering !== undefined && members.length >= gathering.players;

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
  return { ...room, members: replaceAt(room.members, seat, { ...room.members[seat], ...changes }) };
}

/** If `change` gives nothing for every member, it returns the same object. */
export function withMembers(
  room: Room,
  change: (member: Member, seat: Seat) => Partial<Member> | undefined | false,
): Room {
  let members: Member[] | undefined;
  room.members.forEach((member, seat) => {
    const changes = change(member, seat);
    if (changes) (members ??= [...room.members])[seat] = { ...member, ...changes };
  });
  return members ? { ...room, members } : room;
}

export function rulebookOf(rulebooks: readonly Rulebook[], game: string): Rulebook {
  const rulebook = rulebooks.find(({ name }) => name === game);
  if (!rulebook) throw new Error(`A room plays "${game}", for which there is no rulebook here.`);
  return rulebook;
}
