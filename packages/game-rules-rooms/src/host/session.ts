import type { ClientMessage, Greeting, Query } from "../protocol/messages.js";
import type { Connection } from "../room/services.js";
import { Channel } from "./channel.js";
import { Fault, INTERNAL_ERROR } from "./fault.js";
import type { Identity } from "./options.js";
import { checkIdentity, hash } from "./person.js";
import { answerQuery } from "./queries.js";
import type { Reception } from "./reception.js";
import type { HostedRoom, RoomCache } from "./room-cache.js";
import type { Settings } from "./settings.js";
import { Visit } from "./visit.js";

const GREETING_MS = 10_000;

/** What all of a host's sessions share. */
export interface SessionContext {
  readonly settings: Settings;
  readonly rooms: RoomCache;
  readonly reception: Reception;
  /** Those that are open. */
  readonly channels: Set<Channel>;
}

/** Serves one connection: its first message is a query or a greeting, and the rest go to its visit. */
export function startSession(
  connection: Connection,
  given: Identity | undefined,
  { settings, rooms, reception, channels }: SessionContext,
): void {
  const checked = given && checkIdentity(given);
  const identity = checked?.ok ? checked.value : undefined;
  let visit: Visit | undefined;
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
    const moveTo = (hosted: HostedRoom) => {
      visit?.end();
      visit = new Visit(guest, hosted, channel, settings);
      if (!channel.ended) hosted.audience.visitors.add(visit);
      return visit;
    };
    const admitted = await reception.admit(greeting, { ...guest, channel, visit: moveTo });
    if (!admitted.ok) return channel.turnAway(admitted);
    if (channel.ended) return;
    stage = "visiting";
    const since = greeting.type === "enter" ? greeting.since : undefined;
    admitted.value.begin(since, greeting.type === "quickMatch");
  }

  function fail(error: unknown): void {
    const isFault = error instanceof Fault;
    settings.report(
      isFault ? `${error.culprit} failed` : "a request failed",
      visit?.hosted.copy.id,
      error,
    );
    if (isFault) channel.turnAway(INTERNAL_ERROR);
    // The write may have been stored. The client sends it again, and its id keeps it from counting twice.
    else channel.drop("The host failed.");
  }
}
