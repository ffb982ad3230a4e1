import { Story } from "drawings/table";
import { useState } from "preact/hooks";
import type { GameUi } from "../games/game-ui.js";
import { Button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { Invitation } from "../parts/invitation.js";
import { Brand, HomeLink, Trouble } from "../parts/page.js";
import { Seats } from "../parts/seats.js";
import { TurnBanner } from "../parts/turn-banner.js";
import type { TableProps } from "../types.js";

/** It fills the screen and never scrolls: the game shrinks to the room that the rest leaves it. */
export function Table({ ui, ...given }: TableProps & { ui: GameUi }) {
  const match = ui.useShown?.(given.match) ?? given.match;
  const props = { ...given, match };
  const { room, seat, status, busy, send, trouble } = props;
  const { turn } = match;
  const names = room.seats.map(({ name }) => name);
  const movers: readonly number[] = turn.kind === "players" ? turn.seats : [];
  const own = seat === null ? undefined : room.seats[seat];
  const yours = seat !== null && movers.includes(seat) && !own?.left;
  const canMove = yours && status === "online" && !busy;
  const [menu, setMenu] = useState(false);

  return (
    <main class="table">
      <div class="bar">
        <Brand />
        <TurnBanner {...props} movers={movers} yours={yours} />
        <Button onClick={() => setMenu(true)}>Menu</Button>
      </div>
      <div class="company">
        <Seats {...props} movers={movers} standing={(seat) => ui.standing(match, seat)} />
        <Trouble trouble={trouble} />
      </div>
      <ui.Screen
        match={match}
        id={`${room.id}.${match.number}`}
        names={names}
        seat={seat}
        deadline={own?.deadline ?? null}
        onMove={canMove ? (action) => send((client) => client.move(action)) : undefined}
      />
      <div class="log">
        <Story lines={["The game begins.", ...ui.narrate(match, names)]} />
      </div>
      {own?.left ? (
        <div class="row">
          <Button main onClick={() => send((client) => client.takeBack())}>
            Take my seat back
          </Button>
        </div>
      ) : (
        own &&
        turn.kind === "over" && (
          <div class="row">
            <Button main onClick={() => send((client) => client.rematch())}>
              Rematch
            </Button>
          </div>
        )
      )}
      {menu && (
        <Dialog title="This room" onClose={() => setMenu(false)}>
          <Invitation room={room.id} />
          <div class="row">
            <HomeLink />
            {own && !own.left && (
              <Button onClick={() => (setMenu(false), send((client) => client.leave()))}>
                Leave
              </Button>
            )}
          </div>
        </Dialog>
      )}
    </main>
  );
}
