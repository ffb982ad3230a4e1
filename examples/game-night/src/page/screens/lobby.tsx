import { Story } from "drawings/table";
import { logLines } from "game-rules-rooms/client";
import { describe, selectionOf } from "../games/catalogue.js";
import { Button } from "../parts/button.js";
import { ChangeGame } from "../parts/change-game.js";
import { Switch } from "../parts/choice.js";
import { Invitation } from "../parts/invitation.js";
import { NameForm } from "../parts/line-form.js";
import { Outlook } from "../parts/outlook.js";
import { HomeLink, Page } from "../parts/page.js";
import { Seats } from "../parts/seats.js";
import type { RoomProps } from "../types.js";

export function Lobby(props: RoomProps) {
  const { room, seat, send, trouble } = props;
  const { name, about } = describe(selectionOf(room));
  const leads = seat !== null && seat === room.opener;

  const tools = (
    <>
      {props.chatButton}
      {seat === null ? (
        <HomeLink />
      ) : (
        <Button onClick={() => send((client) => client.leave())}>Leave</Button>
      )}
    </>
  );
  const foot = (
    <>
      <div class="log">
        <Story lines={logLines(props, () => [])} />
      </div>
      <Outlook {...props} />
      {leads ? <Controls {...props} /> : <WayIn {...props} />}
    </>
  );
  const remover = (name: string, index: number) =>
    index !== seat && (
      <Button label={`Remove ${name}`} onClick={() => send((client) => client.remove(name))}>
        ×
      </Button>
    );

  return (
    <Page trouble={trouble} tools={tools} foot={foot}>
      <section class="panel">
        <div class="row spread">
          <h2>{name}</h2>
          {leads && <ChangeGame {...props} label="Change" />}
        </div>
        <p class="hint">{about}</p>
        <Seats {...props} extra={leads ? remover : undefined} />
      </section>
      <section class="panel">
        <h2>Invite your friends</h2>
        <Invitation room={room.id} />
        {leads && (
          <Switch
            name="Lock the room"
            about="Nobody else can join."
            on={room.locked}
            onChange={(locked) => send((client) => client.lock(locked))}
          />
        )}
      </section>
    </Page>
  );
}

function Controls({ room: { seats, seatRange }, send }: RoomProps) {
  const full = seats.length >= seatRange.max;
  const enough = seats.length >= seatRange.min;
  return (
    <div class="row">
      <Button onClick={full ? undefined : () => send((client) => client.addBot())}>
        Add a bot
      </Button>
      <Button main onClick={enough ? () => send((client) => client.start()) : undefined}>
        Start
      </Button>
    </div>
  );
}

function WayIn({ room, seat, removed, client, busy }: RoomProps) {
  if (removed) return <p class="next">You were removed from this room. You can still watch.</p>;
  if (seat === null && room.joinable) {
    return <NameForm action="Join" busy={busy} onSubmit={client.join} />;
  }
  const shut = room.locked ? "The room is locked" : "Every seat is taken";
  return (
    <p class="next">
      {seat === null && `${shut}, but you can watch. `}
      {room.opener !== null && `${room.seats[room.opener].name} will start the game.`}
    </p>
  );
}
