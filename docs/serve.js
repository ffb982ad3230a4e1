// `npm start -- docs`: serves the built site.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { z } from "zod";

const hostname = process.env.HOST || "127.0.0.1";
const port = z.coerce
  .number()
  .int()
  .min(0)
  .max(65535)
  .safeParse(process.env.PORT || 8080);

/** @type {(message: string) => never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

if (!port.success) {
  fail(`PORT must be a whole number from 0 to 65535, not ${JSON.stringify(process.env.PORT)}.`);
}

const site = join(import.meta.dirname, "dist");
const { fetch } = new Hono()
  // The page's own links are relative, so they need the slash.
  .get("/playground", (context) =>
    context.redirect(`/playground/${new URL(context.req.url).search}`),
  )
  .use(serveStatic({ root: site }))
  .notFound(async (context) => context.html(await readFile(join(site, "404.html"), "utf8"), 404));

serve({ fetch, hostname, port: port.data }, ({ address, family, port }) => {
  console.log(`The docs are at http://${family === "IPv6" ? `[${address}]` : address}:${port}/`);
}).on("error", ({ message }) => fail(`Cannot serve the docs: ${message}. Set PORT or HOST.`));
