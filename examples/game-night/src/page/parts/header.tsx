import type { Snapshot } from "game-rules-rooms/client";
import type { Games, Send } from "../types.js";
import { Button } from "./button.js";

export function Header({ room, seat, send }: Snapshot<Games> & { send: Send }) {
  const seated = room && seat !== null && !room.seats[seat].left;

  function leave() {
    if (room?.phase === "playing" && !confirm("Leave the game? You can come back to your seat."))
      return;
    send((client) => client.leave());
  }

  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" width="30" height="30" /> Game night
      </h1>
      {seated ? (
        <Button onClick={leave}>Leave</Button>
      ) : (
        location.hash && (
          <a class="button" href="./">
            New room
          </a>
        )
      )}
    </header>
  );
}
