import type { Client } from "game-rules-rooms/client";
import { useSyncExternalStore } from "preact/compat";
import { useEffect, useState } from "preact/hooks";
import { useGameUi } from "./games/use-game-ui.js";
import { Button } from "./parts/button.js";
import { useChat } from "./parts/chat.js";
import { rememberRoom } from "./parts/room-lists.js";
import { Home } from "./screens/home.js";
import { Lobby } from "./screens/lobby.js";
import { Message } from "./screens/message.js";
import { Table } from "./screens/table.js";
import type { Games, ScreenProps } from "./types.js";

const REFUSAL_MS = 4000;

/** Somebody else was quicker, and the screen already shows it. */
const OVERTAKEN = ["stale-revision", "not-over", "closed"];

export function App({ client }: { client: Client<Games> }) {
  const snapshot = useSyncExternalStore(client.subscribe, client.getSnapshot);
  const { room, seat, status } = snapshot;
  const chat = useChat(client, snapshot);

  useEffect(() => {
    if (room && seat !== null) rememberRoom(room.id);
  }, [room?.id, seat]);

  const [refusal, setRefusal] = useState<{ message: string }>();
  useEffect(() => {
    const timer = setTimeout(() => setRefusal(undefined), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  const props: ScreenProps = {
    ...snapshot,
    client,
    chatButton: chat.button,
    trouble: status === "offline" ? "No connection. Trying again…" : refusal?.message,
    send(command) {
      if (client.getSnapshot().busy) return;
      void command(client).then((answer) =>
        setRefusal(answer.ok || OVERTAKEN.includes(answer.error.code) ? undefined : answer.error),
      );
    },
  };

  return (
    <>
      <Screen {...props} />
      {chat.dialog}
    </>
  );
}

function Screen(props: ScreenProps) {
  const { room, match, status, error } = props;
  const ui = useGameUi(room?.game);

  if (!location.hash) return <Home {...props} />;
  // While the client is offline, its error only says why, and it keeps trying.
  if (error && status === "closed") {
    return (
      <Message {...props} title="You cannot get in">
        <p>{error.message}</p>
      </Message>
    );
  }
  if (!room) return <Message {...props} title="Finding the room…" />;
  if (ui === "failed") {
    // A browser does not ask twice for a script that it failed to get.
    return (
      <Message {...props} title="The game did not load">
        <Button main onClick={() => location.reload()}>
          Try again
        </Button>
      </Message>
    );
  }
  if (!match) return <Lobby {...props} room={room} />;
  if (!ui) return <Message {...props} title="Laying the table…" />;
  return <Table key={match.number} {...props} room={room} match={match} ui={ui} />;
}
