import type { Query, RoomPage } from "../protocol/messages.js";
import { openLink } from "./link.js";
import type { Answer, ClientOptions } from "./types.js";

const OFFLINE = { code: "offline", message: "The host cannot be reached." };

/** Asks over a connection of its own, so that it needs no room. A page that polls must not pile these up, so it tries once. */
export function query({ connect, clock }: ClientOptions, question: Query): Answer<RoomPage> {
  return new Promise((resolve) => {
    const end: typeof resolve = (result) => {
      link.close();
      resolve(result);
    };
    const link = openLink({
      connect,
      clock,
      seed: 0,
      greeting: () => question,
      onMessage: ({ page }) => end({ ok: true, value: page as RoomPage }),
      onLost: (error) => end({ ok: false, error: error ?? OFFLINE }),
      onRefused: (error) => end({ ok: false, error }),
    });
  });
}
