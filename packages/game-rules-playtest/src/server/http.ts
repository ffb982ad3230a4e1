import { once } from "node:events";
import { readFile } from "node:fs/promises";
import type { Server, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

const html = (page: string) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Playtest</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${page}.css">
<script type="module" src="${page}.js"></script>
</html>`;

/** Sends one of the three parts of a page. No request can name a file of its own. */
export async function sendPage(page: "author" | "guest", url: string, response: ServerResponse) {
  const type = new Map([
    ["/", "html"],
    [`/${page}.js`, "javascript"],
    [`/${page}.css`, "css"],
  ]).get(url.split("?")[0]);
  if (!type) return void response.writeHead(404).end("Not found");
  const file = new URL(`page/${page}.${type === "css" ? "css" : "js"}`, import.meta.url);
  const body = type === "html" ? html(page) : await readFile(file);
  response.writeHead(200, {
    "content-type": `text/${type}; charset=utf-8`,
    "content-security-policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "cache-control": "no-cache",
  });
  response.end(body);
}

/** Unless a port is `chosen`, it is the usual one, or any free one if that is taken. */
export async function listen(server: Server, host: string, usual: number, chosen?: number) {
  const tryPort = (port: number) => once(server.listen(port, host), "listening");
  await tryPort(chosen ?? usual).catch((error: NodeJS.ErrnoException) => {
    if (chosen === undefined) return tryPort(0);
    throw new Error(`Port ${chosen} cannot be used (${error.code}). Choose another with --port.`);
  });
  return server.address() as AddressInfo;
}
