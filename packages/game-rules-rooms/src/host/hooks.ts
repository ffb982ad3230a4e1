// Calls to the app's hooks, none of which may break the host.
import type { Failure, Refusal } from "game-rules-core";
import type { RoomEvent } from "../room/events.js";
import type { Room } from "../room/room.js";
import { blaming, Fault, INTERNAL_ERROR } from "./fault.js";
import type { AllowRequest } from "./options.js";
import type { Settings } from "./settings.js";

/** A hook must answer before its client gives up waiting and sends the request again. */
const HOOK_MS = 5000;

/** Any result of `allow` other than `undefined` refuses the request. */
export async function refusalByApp(
  request: AllowRequest,
  { allow, clock, report }: Settings,
): Promise<Failure<Refusal> | undefined> {
  if (!allow) return undefined;
  try {
    const verdict = await clock.within(HOOK_MS, () => allow(request));
    if (verdict === undefined) return undefined;
    const error = (Object(verdict) as Partial<Failure<Refusal>>).error ?? (verdict as Refusal);
    if (typeof error?.code === "string") return { ok: false, error };
    throw new TypeError("allow must give a refusal, or undefined.");
  } catch (error) {
    report("a hook failed", request.room?.id, error);
    return INTERNAL_ERROR;
  }
}

/** What an optional hook says of a request. */
export async function askApp<Request>(
  hook: ((request: Request) => unknown) | undefined,
  request: Request,
  { clock }: Settings,
): Promise<unknown> {
  try {
    return hook && (await clock.within(HOOK_MS, () => hook(request)));
  } catch (error) {
    throw new Fault("a hook", error);
  }
}

export function workAlongside(
  before: Room | undefined,
  after: Room,
  events: readonly RoomEvent[],
  { alongside }: Settings,
) {
  const work = alongside && blaming("a hook", () => alongside(before, after, events));
  if (!work) return undefined;
  return async (transaction: unknown) => {
    try {
      await work(transaction);
    } catch (error) {
      throw new Fault("a hook", error);
    }
  };
}

export function announce(events: readonly RoomEvent[], { onEvent, report }: Settings): void {
  if (!onEvent) return;
  for (const event of events) {
    new Promise((resolve) => resolve(onEvent(event))).catch((error) =>
      report("a hook failed", event.room.id, error),
    );
  }
}
