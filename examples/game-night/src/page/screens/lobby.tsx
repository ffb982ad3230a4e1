import type { RoomView } from "game-rules-rooms";
import { catalogue } from "../games/catalogue.js";
import { Button } from "../parts/button.js";
import { Invitation } from "../parts/invitation.js";
import { NameForm } from "../parts/name-form.js";
import { SeatBadge } from "../parts/seat-badge.js";
import type { Games, Send } from "../types.js";

export function Lobby({ room, seat, send }: { room: RoomView; seat: number | null; send: Send }) {
  const { seats, seatRange, opener } = room;
  const { title, about, variant } = catalogue[room.game as keyof Games];
  const chosen = (room.options as Record<string, string> | null)?.[variant.key] ?? "";
  const full = seats.length >= seatRange.max;
  const leads = seat !== null && seat === opener;

  return (
    <div class="lobby">
      <section class="panel">
        <div>
          <h2>{[title, variant.names[chosen]].filter(Boolean).join(": ")}</h2>
          <p class="hint">{about}</p>
        </div>
        {seat === null && !full && (
          <NameForm action="Join" onSubmit={(name) => send((client) => client.join(name))} />
        )}
        <ul class="seats" aria-label="Players">
          {seats.map((sitter, index) => (
            <SeatBadge key={sitter.name} {...sitter} seat={index} you={index === seat}>
              {leads && index !== seat && (
                <Button
                  label={`Remove ${sitter.name}`}
                  onClick={() => send((client) => client.remove(sitter.name))}
                >
                  ×
                </Button>
              )}
            </SeatBadge>
          ))}
        </ul>
        {leads ? (
          <div class="row">
            <Button onClick={full ? undefined : () => send((client) => client.addBot())}>
              Add a bot
            </Button>
            <Button
              main
              onClick={
                seats.length < seatRange.min ? undefined : () => send((client) => client.start())
              }
            >
              Start
            </Button>
          </div>
        ) : (
          <p class="hint">
            {seat === null && full && "Every seat is taken, but you can watch. "}
            {opener !== null && `${seats[opener].name} will start the game.`}
          </p>
        )}
      </section>
      <Invitation room={room.id} />
    </div>
  );
}
