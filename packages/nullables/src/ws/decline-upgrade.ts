import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { Server as TlsServer } from "node:tls";

// A client may offer an upgrade that nobody wants, as Java's does `h2c`, and still expect an answer.

type Wanted = (incoming: IncomingMessage) => boolean;

/** Newer releases of Node ask this before they upgrade. Returns the function that undoes it. */
export function declineUpgradesUnless(
  server: Server & { shouldUpgradeCallback?: Wanted | undefined },
  wanted: Wanted,
): () => void {
  const own = server.shouldUpgradeCallback;
  server.shouldUpgradeCallback = (incoming) => wanted(incoming) && !!own?.call(server, incoming);
  return () => void (server.shouldUpgradeCallback = own);
}

/** Node 20 stops parsing at any offer to upgrade, so it is given the request again without the offer. */
export function declineUpgrade(
  server: Server,
  { method, url, httpVersion, rawHeaders }: IncomingMessage,
  stream: Duplex,
  head: Buffer,
): void {
  // Node drops headers past a limit, perhaps Content-Length. Closing the connection after this
  // request makes sure that its body is never read as a second one.
  const lines = [`${method} ${url} HTTP/${httpVersion}`, "Connection: close"];
  for (let at = 0; at < rawHeaders.length; at += 2) {
    const [name, value] = rawHeaders.slice(at, at + 2);
    if (!/^(connection|upgrade)$/i.test(name)) lines.push(`${name}:${value}`);
  }
  stream.unshift(Buffer.concat([Buffer.from(`${lines.join("\r\n")}\r\n\r\n`, "latin1"), head]));
  server.emit(server instanceof TlsServer ? "secureConnection" : "connection", stream);
}
