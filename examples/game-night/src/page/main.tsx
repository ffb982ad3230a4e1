import "./styles/index.css";
import { guardTaps } from "drawings/taps";
import { createClient } from "game-rules-rooms/client";
import { Clock, Ids, WebSocketClient, WebStorage } from "nullables/browser";
import { render } from "preact";
import { App } from "./app.js";
import type { Games } from "./types.js";

const client = createClient<Games>({
  connect: (options) => WebSocketClient.create().connect("rooms", options),
  clock: Clock.create(),
  ids: Ids.create(),
  storage: WebStorage.create(),
});

// A phone that wakes may hold a connection that died while it slept.
addEventListener("online", client.checkConnection);
document.addEventListener("visibilitychange", () => document.hidden || client.checkConnection());

// The address names the room, after its #. A link in a message often takes in the punctuation after it.
function followAddress() {
  const id = /^#([\w-]{1,16})/.exec(location.hash)?.[1];
  history.replaceState(null, "", id ? `#${id}` : location.pathname);
  if (!id) client.close();
  else if (id !== client.getSnapshot().room?.id) void client.enter(id);
  render(<App client={client} />, document.getElementById("app") as HTMLElement);
}
addEventListener("hashchange", followAddress);
followAddress();

guardTaps();
