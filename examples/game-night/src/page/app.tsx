import type { Client, Snapshot } from "game-rules-rooms/client";
import { useSyncExternalStore } from "preact/compat";
import { useEffect, useState } from "preact/hooks";
import { Header } from "./parts/header.js";
import { Home } from "./screens/home.js";
import { Lobby } from "./screens/lobby.js";
import { Table } from "./screens/table.js";
import type { Games, Send } from "./types.js";

const REFUSAL_MS = 4000;

/** Somebody else was quicker, and the screen already shows it. */
const OVERTAKEN = ["stale-revision", "not-over", "closed"];

export function App({ client }: { client: Client<Games> }) {
  const snapshot = useSyncExternalStore(client.subscribe, client.getSnapshot);

  const [refusal, setRefusal] = useState<{ message: string }>();
  useEffect(() => {
    const timer = setTimeout(() => setRefusal(undefined), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  useEffect(() => void scrollTo(0, 0), [snapshot.room?.phase]);

  const send: Send = (command) => {
    if (client.getSnapshot().busy) return;
    void command(client).then((answer) =>
      setRefusal(answer.ok || OVERTAKEN.includes(answer.error.code) ? undefined : answer.error),
    );
  };

  const notice = snapshot.status === "offline" ? "No connection. Trying again…" : refusal?.message;
  return (
    <>
      <Header {...snapshot} send={send} />
      <main>
        {notice && (
          <p class="notice" role="alert">
            {notice}
          </p>
        )}
        <Screen {...snapshot} send={send} />
      </main>
    </>
  );
}

function Screen({ room, seat, match, status, error, send }: Snapshot<Games> & { send: Send }) {
  if (room && match) {
    return (
      <Table
        key={match.number}
        room={room}
        seat={seat}
        match={match}
        online={status === "online"}
        send={send}
      />
    );
  }
  if (room) return <Lobby room={room} seat={seat} send={send} />;
  if (!location.hash) return <Home send={send} />;
  return (
    <div class="panel narrow">
      <h2>{error ? "You cannot get in" : "Finding the room…"}</h2>
      {error && <p>{error.message}</p>}
    </div>
  );
}
