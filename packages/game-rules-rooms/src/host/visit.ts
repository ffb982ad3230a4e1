import { legalActionsOf, play, type Failure, type Refusal } from "game-rules-core";
import { isRepeat, wantsIn } from "../room/commands.js";
import type { Command, Sender } from "../room/inputs.js";
import type { Cursor, HostMessage, Request } from "../protocol/messages.js";
import { entriesAfter } from "../room/recent.js";
import { NO_ROOM } from "../room/refusals.js";
import { seatOf, type Room } from "../room/room.js";
import { hasAsked, isSeeker } from "../room/seekers.js";
import type { Visitor } from "./audience.js";
import type { Channel } from "./channel.js";
import { blaming, Fault, INTERNAL_ERROR, Unloadable } from "./fault.js";
import type { Told, Update } from "./feed.js";
import { refusalByApp } from "./hooks.js";
import type { Identity } from "./options.js";
import type { HostedRoom } from "./room-cache.js";
import type { RoomCopy } from "./room-copy.js";
import type { Settings } from "./settings.js";

type Answer = Omit<HostMessage, "n">;

/** Who is at the other end of a connection. */
export interface Guest {
  readonly person: string;
  readonly identity: Identity | undefined;
}

/** How a guest takes a seat: the app's name for them overrules what they typed. */
export const asNewcomer = ({ person, identity }: Guest, typed: string) =>
  identity ? { ...identity, fitName: true } : { person, name: typed };

export const askerOf = ({ person, identity }: Guest) => ({
  person,
  signedIn: identity !== undefined,
});

/** If another host may be able to run the room, the client is made to dial again. Otherwise it is refused. */
export function sendAway(channel: Channel, { isUnsupported }: Unloadable, copy?: RoomCopy): void {
  if (!isUnsupported) return channel.turnAway(INTERNAL_ERROR);
  copy?.excuseSince();
  channel.drop("This host cannot run the room.");
}

/** One connection's stay in one room: it carries out the requests, and tells what is new. */
export class Visit implements Visitor {
  readonly person: string;
  readonly hosted: HostedRoom;
  readonly #guest: Guest;
  readonly #channel: Channel;
  readonly #settings: Settings;
  #since: Cursor | undefined;
  #told: Told | undefined;
  #removed = false;
  #wantsSeat = false;
  #viewFailed = false;
  /** Whether it asked for a quick match, and still waits for it. */
  #queuing = false;

  constructor(guest: Guest, hosted: HostedRoom, channel: Channel, settings: Settings) {
    this.person = guest.person;
    this.hosted = hosted;
    this.#guest = guest;
    this.#channel = channel;
    this.#settings = settings;
  }

  /** Answers the greeting, and tells of every change from then on. */
  begin(since: Cursor | undefined, queuing: boolean): void {
    [this.#since, this.#queuing] = [since, queuing];
    this.hosted.copy.listeners.add(this.#tell);
    const rate = this.#settings.limits.messagesPerSecond;
    this.#reply({
      signedIn: this.#guest.identity && true,
      rate: rate < Infinity ? rate : undefined,
    });
  }

  end(): void {
    const { copy, audience } = this.hosted;
    copy.listeners.delete(this.#tell);
    if (!audience.visitors.delete(this)) return;
    const { room, jobs } = copy;
    if (!room || (jobs === 0 && seatOf(room, this.person) === null && !isSeeker(room, this.person)))
      return;
    void copy.submitQuietly(() => [audience.presence()]);
  }

  turnAway(failure: Failure<Refusal>): void {
    this.#channel.turnAway(failure);
  }

  /** It rejects only if the store fails, or the room cannot be loaded. */
  async answer(request: Request): Promise<void> {
    const { id } = request;
    try {
      if (!isCommand(request)) return this.#reply({ id, actions: this.#actionsFor(request) });
      this.#settings.counts.commands++;
      const error = (await this.#carryOut(request))?.error;
      if (error) this.#settings.counts.refusals++;
      this.#reply({ id, error });
    } catch (error) {
      const rulesThrew = error instanceof Fault && error.culprit === "the rules";
      if (!rulesThrew) this.#excuse(request);
      if (!(error instanceof Fault) || error instanceof Unloadable) throw error;
      this.#settings.reportFailure(this.hosted.copy.id, error);
      // Leaving can mean resigning, which runs the app's code. If that throws, the person still gets to leave.
      const halt = rulesThrew ? [{ type: "halt" } as const] : [];
      const inputs = [...halt, { type: "markLeft", person: this.person } as const];
      const leaving = request.type === "leave" && this.hosted.copy.room?.match;
      const left = leaving && (await this.hosted.copy.submit(inputs, this.#tell)).ok;
      this.#reply({ id, error: left ? undefined : INTERNAL_ERROR.error });
    }
  }

  #actionsFor({ type }: Request): readonly unknown[] {
    const { room } = this.hosted.copy;
    const seat = room && type === "legalActions" ? seatOf(room, this.person) : null;
    const match = room?.match;
    return match && seat !== null ? blaming("the rules", () => legalActionsOf(match, seat)) : [];
  }

  async #carryOut(request: Command & { id: string }): Promise<Failure<Refusal> | undefined> {
    const { copy, audience, timer } = this.hosted;
    const guest = this.#guest;
    const command: Command & Sender = wantsIn(request)
      ? { ...request, ...asNewcomer(guest, request.name) }
      : { ...request, person: guest.person };
    const { room } = copy;
    if (!room) return NO_ROOM;
    // A command that was stored before a connection was lost must not be refused now.
    if (isRepeat(room, command)) return undefined;
    if (this.#settings.allow) {
      const askedAt = this.#settings.clock.now();
      const verdict = refusalByApp({ ...command, ...askerOf(guest), room }, this.#settings);
      if (command.type === "move") timer.pendingMoves.add(verdict);
      const refusal = await verdict;
      timer.pendingMoves.delete(verdict);
      if (refusal === INTERNAL_ERROR) this.#excuse(request, askedAt);
      if (refusal) return refusal;
    }
    const inputs = wantsIn(command) ? () => [command, audience.presence()] : [command];
    const result = await copy.submit(inputs, this.#tell);
    return result.ok ? undefined : result;
  }

  /** A move that the host failed to take costs no time. It must be legal, or a bad one could buy time. */
  #excuse(request: Request, since?: number): void {
    const { copy } = this.hosted;
    const [match, seat] = [copy.room?.match, copy.room ? seatOf(copy.room, this.person) : null];
    if (request.type !== "move" || !match || seat === null) return;
    if (blaming("the rules", () => play(match, seat, request.action)).ok) copy.excuseSince(since);
  }

  readonly #tell = () => this.#reply(undefined);

  /** Sends what is new, together with the answer to a request if there is one. */
  #reply(answer: Answer | undefined): void {
    const channel = this.#channel;
    if (channel.ended) return;
    const { copy, audience } = this.hosted;
    const { room, unloadable } = copy;
    if (unloadable) return sendAway(channel, unloadable, copy);
    if (!room || room.expired) return channel.turnAway(NO_ROOM);
    const seat = seatOf(room, this.person);
    if (this.#queuing) {
      // Another host believed that this one had died, and gave the seat away. The client asks again.
      if (seat === null && !this.#hasLeft(room))
        return channel.drop("The seat in the queue was lost.");
      this.#queuing = seat !== null && room.gathering !== undefined;
    }
    // A full quick match forgets who is connected, and begins when each host has said so again.
    if (room.gathering && seat !== null && !room.presence[this.#settings.hostId]) {
      void copy.submitQuietly(() => [audience.presence()]);
    }

    const hadFailed = this.#viewFailed;
    const update = this.#update(room, seat);
    if (!update) return channel.turnAway(INTERNAL_ERROR);
    this.#told = update.told;
    if (this.#viewFailed && !hadFailed && answer?.id)
      answer = { ...answer, error: INTERNAL_ERROR.error };
    const removed = room.barred?.includes(this.person) ?? false;
    if (removed !== this.#removed) answer = { ...answer, removed };
    const wantsSeat = hasAsked(room, this.person);
    if (wantsSeat !== this.#wantsSeat) answer = { ...answer, wantsSeat };
    [this.#removed, this.#wantsSeat] = [removed, wantsSeat];
    channel.send(answer, update.fields);
  }

  /** Whether the person gave their seat up, on this connection or another. */
  #hasLeft({ notices }: Room): boolean {
    const scene = this.#told?.scene;
    const own = scene?.room.seats[scene.seat ?? -1]?.name;
    return entriesAfter(notices, this.#told?.notices).some(
      ({ type, name }) => type === "left" && name === own,
    );
  }

  /** If a player's view throws, the match is halted. A watcher must not be able to cause that. */
  #update(room: Room, seat: number | null): Update | undefined {
    const { feed } = this.hosted;
    try {
      const update = feed.update(room, seat, this.#told, this.#since);
      this.#viewFailed = false;
      return update;
    } catch (error) {
      if (!this.#viewFailed) this.#settings.report("the rules failed", room.id, error);
      this.#viewFailed = true;
      if (seat === null) return undefined;
      if (!room.halted) void this.hosted.copy.submitQuietly([{ type: "halt" }]);
      return feed.updateRoomAlone(room, seat, this.#told);
    }
  }
}

const isCommand = (
  request: Request,
): request is Exclude<Request, { type: "legalActions" | "ping" }> =>
  request.type !== "legalActions" && request.type !== "ping";
