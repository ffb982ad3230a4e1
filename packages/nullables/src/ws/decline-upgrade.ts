import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { Server as TlsServer } from "node:tls";

/**
 * Serves a request as if it had not offered to upgrade, as Java's HTTP client does to `h2c`. Node
 * hands every such offer to an `upgrade` listener and stops parsing, so it is given the request anew.
 */
export function declineUpgrade(
  server: Server,
  { method, url, httpVersion, rawHeaders }: IncomingMessage,
  stream: Duplex,
  head: Buffer,
): void {
  // Node drops headers past a limit. With no second request, a body can never be taken for one.
  const lines = [`${method} ${url} HTTP/${httpVersion}`, "Connection: close"];
  for (let at = 0; at < rawHeaders.length; at += 2) {
    const [name, value] = rawHeaders.slice(at, at + 2);
    if (!/^(connection|upgrade)$/i.test(name)) lines.push(`${name}:${value}`);
  }
  stream.unshift(Buffer.concat([Buffer.from(`${lines.join("\r\n")}\r\n\r\n`, "latin1"), head]));
  server.emit(server instanceof TlsServer ? "secureConnection" : "connection", stream);
}
