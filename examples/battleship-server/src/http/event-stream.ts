import { catchUp } from "battleship-rules";
import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import { TimeoutError } from "nullables";
import { revisionAt, tagOf, viewerIn, type GameRoom } from "../games/game-room.js";
import type { Services } from "../services.js";
import { tagIn } from "./input.js";
import { showGame } from "./responses.js";

/** Proxies close a connection that is silent for long. */
const HEARTBEAT_MS = 15_000;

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
    await stream.write("retry: 1000\n\n");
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
      const look = (room: unknown) => room && isNews(room as GameRoom) && resolve(room as GameRoom);
      unsubscribe = host.subscribe(known.id, look);
      host.read(known.id).then(look, reject);
    });
  return clock
    .timeout(HEARTBEAT_MS, news, { signal })
    .catch((error: unknown) => (error instanceof TimeoutError ? known : undefined))
    .finally(() => unsubscribe());
}
