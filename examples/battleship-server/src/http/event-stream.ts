import { catchUp } from "battleship-rules";
import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import { TimeoutError } from "nullables";
import {
  gameIn,
  revisionAt,
  tagOf,
  viewerIn,
  type GameRoom,
  type StoredRoom,
} from "../games/game-room.js";
import type { Services } from "../services.js";
import { tagIn } from "./input.js";
import { showGame } from "./responses.js";

/** Proxies close a connection that is silent for long. */
const HEARTBEAT_MS = 15_000;

const RETRY = "retry: 1000\n\n";

/** A browser's `EventSource` gives up for good on any status but 200, so it gets a stream that ends at once. */
export function askToComeBack(c: Context): Response | undefined {
  if (c.req.header("accept") !== "text/event-stream" || !c.req.path.endsWith("/events"))
    return undefined;
  return c.body(RETRY, 200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
}

/**
 * Sends a game whenever a player, or a spectator, has something new to see. Nothing is queued for one
 * who reads slowly: their next message has all that they missed.
 */
export function streamGame(
  services: Services,
  c: Context,
  { room: first, player }: { room: GameRoom; player: string | undefined },
): Response {
  let told = tagIn(c.req.header("last-event-id"));
  const isNews = (room: GameRoom) => tagOf(room, viewerIn(room, player)) !== told;
  // This is what makes a browser stop connecting again.
  if (first.match.turn.kind === "over" && !isNews(first)) return c.body(null, 204);

  const response = streamSSE(c, async (stream) => {
    if (c.req.method === "HEAD") return;
    await stream.write(RETRY);
    for (let room: GameRoom | undefined = first; room && !stream.aborted;) {
      if (isNews(room)) {
        const viewer = viewerIn(room, player);
        const { events } = catchUp(room.match, revisionAt(room, viewer, told), viewer);
        const data = JSON.stringify({ ...showGame(room, viewer), events });
        await stream.writeSSE({ id: (told = tagOf(room, viewer)), data });
      } else await stream.write(":\n\n");
      if (room.match.turn.kind === "over") return;
      room = await waitFor(services, room, isNews);
    }
  });
  response.headers.set("Cache-Control", "no-store, no-transform");
  // Caddy 2.6 ignores that, and holds messages back while it compresses them.
  response.headers.set("Content-Encoding", "identity");
  // Asks nginx not to hold messages back.
  response.headers.set("X-Accel-Buffering", "no");
  // An idle connection would hold up a server that is stopping.
  response.headers.set("Connection", "close");
  return response;
}

/**
 * The room once it is news, or as it was when a heartbeat is due; `undefined` if the stream is to end.
 * A hidden step must not end the wait, since the heartbeat's timing would tell of it.
 */
function waitFor(
  { host, clock, stopping: { signal } }: Services,
  known: GameRoom,
  isNews: (room: GameRoom) => boolean,
): Promise<GameRoom | undefined> {
  let unsubscribe = () => {};
  const news = () =>
    new Promise<GameRoom>((resolve, reject) => {
      const look = (room?: StoredRoom) => room && isNews(gameIn(room)) && resolve(gameIn(room));
      unsubscribe = host.subscribe(known.id, look);
      host.read(known.id).then(look, reject);
    });
  return clock
    .timeout(HEARTBEAT_MS, news, { signal })
    .catch((error: unknown) => (error instanceof TimeoutError ? known : undefined))
    .finally(() => unsubscribe());
}
