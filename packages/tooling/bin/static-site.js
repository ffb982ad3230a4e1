import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { z } from "zod";

/**
 * Serves a folder as static hosting does, with its own `404.html` if it has one.
 * @param {string} root
 * @param {string} [base] - A sub-path, such as `/games/trumps`.
 */
export async function serveFolder(root, base = "", { hostname = "127.0.0.1", port = 0 } = {}) {
  const notFound = await readFile(join(root, "404.html"), "utf8").catch(() => "Not found");
  const { fetch } = new Hono()
    // A folder's page has relative links, so its address needs the slash.
    .get("/:folder{[\\w-]+}", ({ req, redirect }) =>
      redirect(`${req.path}/${new URL(req.url).search}`),
    )
    .use(`${base}/*`, serveStatic({ root, rewriteRequestPath: (path) => path.slice(base.length) }))
    .notFound((context) => context.html(notFound, 404));
  const server = serve({ fetch, hostname, port });
  await once(server, "listening");
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  const host = bound.family === "IPv6" ? `[${bound.address}]` : bound.address;
  return { url: `http://${host}:${bound.port}${base}/`, stop: () => void server.close() };
}

/**
 * The whole of a program that serves a folder at `HOST` and `PORT`. It gives the URL, or exits with the cause.
 * @param {string} name - Such as "the docs".
 * @param {string} root
 * @param {number} defaultPort
 */
export async function serveSite(name, root, defaultPort) {
  const { HOST, PORT } = process.env;
  const port = z.coerce
    .number()
    .int()
    .min(0)
    .max(65535)
    .safeParse(PORT || defaultPort);
  if (!port.success) {
    return fail(`PORT must be a whole number from 0 to 65535, not ${JSON.stringify(PORT)}.`);
  }
  return serveFolder(root, "", { hostname: HOST || undefined, port: port.data }).then(
    ({ url }) => url,
    (/** @type {Error} */ { message }) =>
      fail(`Cannot serve ${name}: ${message}. Set PORT or HOST.`),
  );
}

/** @type {(message: string) => never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}
