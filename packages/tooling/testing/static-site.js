import { once } from "node:events";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";

/**
 * Serves a folder under a sub-path, as static hosting does, on a free port of loopback.
 * @param {string} root
 * @param {string} base - Such as `/games/trumps`.
 */
export async function serveFolder(root, base) {
  const files = serveStatic({ root, rewriteRequestPath: (path) => path.slice(base.length) });
  const { fetch } = new Hono().use(`${base}/*`, files);
  const server = serve({ fetch, hostname: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${base}/`, stop: () => void server.close() };
}
