import type { ClientMessage, Greeting, Query } from "../protocol/messages.js";
import type { Connection } from "../room/services.js";
import { Channel } from "./channel.js";
import { Fault, INTERNAL_ERROR, Unloadable } from "./fault.js";
import type { Matchmaker } from "./matchmaker.js";
import type { Identity } from "./options.js";
import { checkIdentity, hash } from "./person.js";
import { answerQuery } from "./queries.js";
import type { Arrival, Reception } from "./reception.js";
import type { HostedRoom, RoomCache } from "./room-cache.js";
import type { Settings } from "./settings.js";
import { sendAway, Visit } from "./visit.js";

const GREETING_MS = 10_000;

/** What all of a host's sessions share. */
export interface SessionContext {
  readonly settings: Settings;
  readonly rooms: RoomCache;
  readonly reception: Reception;
  readonly matchmaker: Matchmaker;
  /** Those that are open. */
  readonly channels: Set<Channel>;
}

/** Serves one connection: its first message is a query or a greeting, and the rest go to its visit. */
export function startSession(
  connection: Connection,
  given: Identity | undefined,
  { settings, rooms, reception, matchmaker, channels }: SessionContext,
): void {
  const checked = given && checkIdentity(given);
  const identity = checked?.ok ? checked.value : undefined;
  let visit: Visit | undefined;
  let roomId: string | undefined;
  let stage: "new" | "greeted" | "visiting" = "new";

  const cancelWait = settings.clock.after(GREETING_MS, () => channel.drop("No greeting came."));
  const channel: Channel = new Channel(connection, settings, {
    onMessage: (message) => receive(message).catch(fail),
    onEnd() {
      cancelWait();
      channels.delete(channel);
      visit?.end();
    },
  });
  channel.person = identity?.person;
  channels.add(channel);

  async function receive(message: ClientMessage): Promise<void> {
    if ("id" in message) {
      return stage === "visiting" ? visit?.answer(message) : channel.drop("Greet the host first.");
    }
    if (stage !== "new" || channel.ended) return;
    stage = "greeted";
    cancelWait();
    if (checked && !checked.ok) {
      settings.report("an identity was refused", undefined, checked.error.message);
      return channel.turnAway(checked);
    }
    return "token" in message ? greet(message) : answer(message);
  }

  async function answer(query: Query): Promise<void> {
    const page = await answerQuery(query, identity?.person, rooms, settings);
    if (!page.ok) return channel.turnAway(page);
    channel.send({ page: page.value });
    channel.finish();
  }

  async function greet(greeting: Greeting): Promise<void> {
    const guest = { person: identity?.person ?? hash(greeting.token), identity };
    channel.person = guest.person;
    roomId = greeting.type === "enter" ? greeting.room : undefined;
    const moveTo = (hosted: HostedRoom) => {
      roomId = hosted.copy.id;
      visit?.end();
      visit = new Visit(guest, hosted, channel, settings);
      if (!channel.ended) hosted.audience.visitors.add(visit);
      return visit;
    };
    const admitted = await admit(greeting, { ...guest, channel, visit: moveTo });
    if (!admitted.ok) return channel.turnAway(admitted);
    if (channel.ended) return;
    stage = "visiting";
    const since = greeting.type === "enter" ? greeting.since : undefined;
    admitted.value.begin(since, greeting.type === "quickMatch");
  }

  async function admit(greeting: Greeting, arrival: Arrival) {
    if (greeting.type === "quickMatch") return matchmaker.admit(greeting, arrival);
    const isReconnecting = greeting.type === "enter" && greeting.since;
    if (identity && !isReconnecting) await reception.withdrawOffers(identity.person, roomId);
    if (greeting.type === "open") return reception.open(greeting, arrival);
    return reception.enter(greeting.room, arrival);
  }

  function fail(error: unknown): void {
    if (error instanceof Unloadable) {
      return sendAway(channel, error, roomId === undefined ? undefined : rooms.get(roomId).copy);
    }
    const isFault = error instanceof Fault;
    settings.report(isFault ? `${error.culprit} failed` : "a request failed", roomId, error);
    if (isFault) channel.turnAway(INTERNAL_ERROR);
    // The write may have been stored. The client sends it again, and its id keeps it from counting twice.
    else channel.drop("The host failed.");
  }
}
