import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Clock } from "nullables";

/** Under the ten seconds that Docker allows between SIGTERM and SIGKILL. */
const GRACE_MS = 8000;

export interface Listener {
  readonly url: string;
  /** Takes no more requests, and resolves once those under way are answered. */
  close(): Promise<void>;
}

export async function listen(app: OpenAPIHono, host: string, port: number, clock: Clock) {
  const handle = getRequestListener(async (request, { outgoing }) => {
    const response = await app.fetch(request);
    // Or a busy client would keep its connection, and so the server, alive.
    if (!server.listening) outgoing.setHeader("Connection", "close");
    return response;
  });
  const server = createServer((request, response) => void handle(request, response));
  // Longer than the minute for which proxies and clients reuse a connection, so that they close first.
  server.keepAliveTimeout = 65_000;
  await once(server.listen(port, host), "listening");

  const bound = server.address() as AddressInfo;
  const address = bound.family === "IPv6" ? `[${bound.address}]` : bound.address;
  return {
    url: `http://${address}:${bound.port}`,
    async close() {
      const cancel = clock.after(GRACE_MS, () => server.closeAllConnections());
      await once(server.close(), "close");
      cancel();
    },
  } satisfies Listener;
}
