import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { createHost } from "game-rules-rooms/host";
import { openDatabase, sqlStore } from "game-rules-rooms/sql";
import { startBotWorkers } from "game-rules-rooms/workers";
import { Hono } from "hono";
import { Clock, Ids, Log, Random } from "nullables/node";
import { WebSocketServer } from "nullables/ws";
import { z } from "zod";
import { rulebooks } from "./rulebooks.js";

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

const setting = (name: string) => process.env[name]?.trim() || undefined;

/** Ends the program, naming the settings to look at. */
const blame = (names: string) => (error: Error) => {
  console.error(`Check ${names}: ${error.message}`);
  process.exit(1);
};

const port = z.coerce
  .number()
  .int()
  .min(0)
  .max(65535)
  .default(3100)
  .safeParse(setting("PORT")).data;
if (port === undefined) blame("PORT")(new Error("it must be a whole number from 0 to 65535."));

const { runBot } = await startBotWorkers(new URL("bots.js", import.meta.url));
const host = createHost({
  rulebooks,
  store: await openDatabase(setting("DATABASE_URL") ?? "game-night.sqlite")
    .then(sqlStore)
    .catch(blame("DATABASE_URL")),
  clock: Clock.create(),
  random: Random.create(),
  ids: Ids.create(),
  log: Log.create(),
  runBot,
  botPaceMs: 2000,
  limits: { idleMatchMs: WEEK_MS },
});

const app = new Hono()
  .get("/address", (context) => context.json(address()))
  .use(serveStatic({ root: fileURLToPath(new URL("page", import.meta.url)) }))
  .get("*", ({ req, redirect, notFound }) => {
    if (req.path.startsWith("/assets/")) return notFound();
    // A link may have lost its #. The way back is relative, since a proxy may have added to the path.
    const id = /([\w-]{16})[^\w-]*$/.exec(req.path)?.[1];
    return redirect(`./${"../".repeat(req.path.split("/").length - 2)}${id ? `#${id}` : ""}`);
  });
const server = serve({ fetch: app.fetch, hostname: setting("HOST") ?? "127.0.0.1", port });
const sockets = WebSocketServer.create({ path: "/rooms", maxMessageBytes: 65_536 });
sockets.onConnection(host.accept);
sockets.attach(server);

await once(server, "listening").catch(blame("PORT and HOST"));
console.log(`Game night is at ${address()}`);

// Every move is already stored, so there is nothing to wait for.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());

/** Where to find the page: on the local network, if the server listens on every interface. */
function address(): string {
  const { address: bound, port } = server.address() as AddressInfo;
  const network = Object.values(networkInterfaces())
    .flat()
    .find((own) => own?.family === "IPv4" && !own.internal);
  const ip = ["0.0.0.0", "::"].includes(bound) ? (network?.address ?? "127.0.0.1") : bound;
  return `http://${ip.includes(":") ? `[${ip}]` : ip}:${port}/`;
}
