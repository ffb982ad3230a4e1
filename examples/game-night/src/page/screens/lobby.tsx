import { describe, selectionOf } from "../games/catalogue.js";
import { Button } from "../parts/button.js";
import { Invitation } from "../parts/invitation.js";
import { NameForm } from "../parts/name-form.js";
import { HomeLink, Page } from "../parts/page.js";
import { Seats } from "../parts/seats.js";
import type { RoomProps } from "../types.js";

export function Lobby(props: RoomProps) {
  const { room, seat, send, trouble } = props;
  const { name, about } = describe(selectionOf(room));
  const leads = seat !== null && seat === room.opener;

  return (
    <Page
      trouble={trouble}
      tools={
        seat === null ? (
          <HomeLink />
        ) : (
          <Button onClick={() => send((client) => client.leave())}>Leave</Button>
        )
      }
      foot={<NextStep {...props} />}
    >
      <section class="panel">
        <div>
          <h2>{name}</h2>
          <p class="hint">{about}</p>
        </div>
        <Seats
          {...props}
          extra={(name, index) =>
            leads &&
            index !== seat && (
              <Button
                label={`Remove ${name}`}
                onClick={() => send((client) => client.remove(name))}
              >
                ×
              </Button>
            )
          }
        />
      </section>
      <section class="panel">
        <h2>Invite your friends</h2>
        <Invitation room={room.id} />
      </section>
    </Page>
  );
}

function NextStep({ room: { seats, seatRange, opener }, seat, client, busy, send }: RoomProps) {
  const full = seats.length >= seatRange.max;
  if (seat === null && !full) return <NameForm action="Join" busy={busy} onSubmit={client.join} />;
  if (seat === null || seat !== opener) {
    return (
      <p class="next">
        {seat === null && "Every seat is taken, but you can watch. "}
        {opener !== null && `${seats[opener].name} will start the game.`}
      </p>
    );
  }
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
