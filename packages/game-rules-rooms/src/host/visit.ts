import { legalActionsOf, type Failure, type Refusal } from "game-rules-core";
import { isRepeat } from "../room/commands.js";
import type { Command, RoomInput, Sender } from "../room/inputs.js";
import type { Cursor, HostMessage, Request } from "../protocol/messages.js";
import { entriesAfter } from "../room/recent.js";
import { NO_ROOM } from "../room/refusals.js";
import { seatOf, type Room } from "../room/room.js";
import type { Visitor } from "./audience.js";
import type { Channel } from "./channel.js";
import { blaming, Fault, INTERNAL_ERROR } from "./fault.js";
import type { Told, Update } from "./feed.js";
import { refusalByApp } from "./hooks.js";
import type { Identity } from "./options.js";
import type { HostedRoom } from "./room-cache.js";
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
    if (!copy.room || (copy.jobs === 0 && seatOf(copy.room, this.person) === null)) return;
    this.#submitUnseen(() => [audience.presence()]);
  }

  turnAway(failure: Failure<Refusal>): void {
    this.#channel.turnAway(failure);
  }

  /** It rejects only if the store fails. */
  async answer(request: Request): Promise<void> {
    const { id } = request;
    try {
      if (!isCommand(request)) return this.#reply({ id, actions: this.#actionsFor(request) });
      this.#settings.counts.commands++;
      const error = (await this.#carryOut(request))?.error;
      if (error) this.#settings.counts.refusals++;
      this.#reply({ id, error });
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.#settings.report(`${error.culprit} failed`, this.hosted.copy.id, error);
      // Leaving can mean resigning, and nobody is to be kept in by code that throws.
      const halt = error.culprit === "the rules" ? [{ type: "halt" } as const] : [];
      const inputs = [...halt, { type: "letGo", person: this.person } as const];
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
    const { copy, audience } = this.hosted;
    const guest = this.#guest;
    const command: Command & Sender =
      request.type === "join"
        ? { ...request, ...asNewcomer(guest, request.name) }
        : { ...request, person: guest.person };
    const { room } = copy;
    if (!room) return NO_ROOM;
    // A command that was stored before a connection was lost must not be refused now.
    if (isRepeat(room, command)) return undefined;
    if (this.#settings.allow) {
      const asked = { ...command, signedIn: guest.identity !== undefined, room };
      const refusal = await refusalByApp(asked, this.#settings);
      if (refusal) return refusal;
    }
    const inputs = command.type === "join" ? () => [command, audience.presence()] : [command];
    const result = await copy.submit(inputs, this.#tell);
    return result.ok ? undefined : result;
  }

  readonly #tell = () => this.#reply(undefined);

  /** Sends what is new, together with the answer to a request if there is one. */
  #reply(answer: Answer | undefined): void {
    const channel = this.#channel;
    if (channel.ended) return;
    const { room } = this.hosted.copy;
    if (!room || room.expired) return channel.turnAway(NO_ROOM);
    const seat = seatOf(room, this.person);
    if (this.#queuing) {
      // Another host took this one for dead, and gave the seat away. The client asks again.
      if (seat === null && !this.#hasLeft(room))
        return channel.drop("The seat in the queue was lost.");
      this.#queuing = seat !== null && room.queue !== undefined;
    }

    const hadFailed = this.#viewFailed;
    const update = this.#update(room, seat);
    if (!update) return channel.turnAway(INTERNAL_ERROR);
    this.#told = update.told;
    if (this.#viewFailed && !hadFailed && answer?.id)
      answer = { ...answer, error: INTERNAL_ERROR.error };
    const removed = room.barred?.includes(this.person) ?? false;
    if (removed !== this.#removed) answer = { ...answer, removed };
    this.#removed = removed;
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
      if (!room.halted) this.#submitUnseen(() => [{ type: "halt" }]);
      return feed.updateRoomAlone(room, seat, this.#told);
    }
  }

  #submitUnseen(inputs: () => RoomInput[]): void {
    const { copy } = this.hosted;
    copy.submit(inputs).catch((error) => this.#settings.report("the store failed", copy.id, error));
  }
}

const isCommand = (
  request: Request,
): request is Exclude<Request, { type: "legalActions" | "ping" }> =>
  request.type !== "legalActions" && request.type !== "ping";
