import { onTestFinished } from "vitest";
import { WebSocketClient, WebSocketServer } from "../src/ws";

/** A server, its URL, and a client that can reach it. The server closes when the test ends. */
async function start(server, client) {
  onTestFinished(() => server.close());
  const { url } = await server.listen();
  return { server, client, url };
}

export const realSockets = (serverOptions, clientOptions) =>
  start(WebSocketServer.create(serverOptions), WebSocketClient.create(clientOptions));

export function nulledSockets(serverOptions, clientOptions) {
  const server = WebSocketServer.createNull(serverOptions);
  return start(server, WebSocketClient.createNull({ ...clientOptions, server }));
}

export const socketTwins = [
  ["real", realSockets],
  ["nulled", nulledSockets],
];

/** Both ends of a new connection. */
export async function connect({ server, client, url }) {
  const arriving = new Promise((resolve) => server.onConnection(resolve));
  return { clientEnd: await client.connect(url), serverEnd: await arriving };
}

export const closing = (connection) => new Promise((resolve) => connection.onClose(resolve));

export const nextMessage = (connection) =>
  new Promise((resolve) => {
    const stop = connection.onMessage((text) => (stop(), resolve(text)));
  });
