import { Story } from "drawings/table";
import { logLines } from "game-rules-rooms/client";
import { useState } from "preact/hooks";
import { describe, selectionOf } from "../games/catalogue.js";
import type { GameUi } from "../games/game-ui.js";
import { Button } from "../parts/button.js";
import { ChangeGame } from "../parts/change-game.js";
import { Dialog } from "../parts/dialog.js";
import { Invitation } from "../parts/invitation.js";
import { NameForm } from "../parts/line-form.js";
import { Outlook } from "../parts/outlook.js";
import { Brand, HomeLink, Trouble } from "../parts/page.js";
import { coloursOf, Seats } from "../parts/seats.js";
import { TurnBanner } from "../parts/turn-banner.js";
import type { TableProps } from "../types.js";

/** It fills the screen and never scrolls: the game shrinks to the room that the rest leaves it. */
export function Table({ ui, ...given }: TableProps & { ui: GameUi }) {
  const match = ui.useShown?.(given.match) ?? given.match;
  const props = { ...given, match };
  const { room, seat, status, busy, send, trouble } = props;
  const { turn } = match;
  const names = room.seats.map(({ name }) => name);
  const movers: readonly number[] = turn.kind === "players" && !room.halted ? turn.seats : [];
  const own = seat === null ? undefined : room.seats[seat];
  const yours = seat !== null && movers.includes(seat) && !own?.left;
  const canMove = yours && status === "online" && !busy;
  const log = logLines(props, (events) => ui.narrate({ ...match, events } as typeof match, names));

  return (
    <main class="table" style={coloursOf(room)}>
      <div class="bar">
        <Brand />
        <TurnBanner {...props} movers={movers} yours={yours} drawers={ui.drawers?.(match)} />
        {props.chatButton}
        <Menu {...props} />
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
        <Story lines={[`Game ${match.number} is ${describe(selectionOf(room)).name}.`, ...log]} />
      </div>
      {turn.kind !== "chance" && <Outlook {...props} />}
      <NextStep {...props} />
    </main>
  );
}

function Menu({ room, seat, send }: TableProps) {
  const [open, setOpen] = useState(false);
  function leave() {
    setOpen(false);
    send((client) => client.leave());
  }

  return (
    <>
      <Button onClick={() => setOpen(true)}>Menu</Button>
      {open && (
        <Dialog title="This room" onClose={() => setOpen(false)}>
          <div class="scroller stack">
            <Invitation room={room.id} />
            <p class="hint">{describe(selectionOf(room)).about}</p>
          </div>
          <div class="row">
            <HomeLink />
            {seat !== null && !room.seats[seat].left && <Button onClick={leave}>Leave</Button>}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** What there is to tap, other than a move. */
function NextStep(props: TableProps) {
  const { room, seat, match, send } = props;
  if (seat === null) return <Watching {...props} />;
  const { left, wantsRematch, declinesRematch } = room.seats[seat];
  const over = match.turn.kind === "over" && !room.halted;
  if (left && !over) {
    return (
      <div class="row">
        <Button main onClick={() => send((client) => client.returnToSeat())}>
          Take my seat back
        </Button>
      </div>
    );
  }
  if (!over && !room.halted) return null;

  return (
    <div class="row ending">
      {seat === room.opener && <ChangeGame {...props} label="New game" />}
      {over && (
        <>
          <Button
            onClick={
              left || declinesRematch ? undefined : () => send((client) => client.declineRematch())
            }
          >
            Not me
          </Button>
          <Button
            main
            onClick={wantsRematch ? undefined : () => send((client) => client.rematch())}
          >
            Rematch
          </Button>
        </>
      )}
    </div>
  );
}

function Watching({ wantsSeat, removed, client, busy, send }: TableProps) {
  const [asking, setAsking] = useState(false);
  async function ask(name: string) {
    const answer = await client.askForSeat(name);
    if (answer.ok) setAsking(false);
    return answer;
  }

  return (
    <div class="row spread">
      <p class="hint">You are watching.</p>
      {wantsSeat ? (
        <Button onClick={() => send((client) => client.leave())}>No seat for me</Button>
      ) : (
        !removed && <Button onClick={() => setAsking(true)}>Ask for a seat</Button>
      )}
      {asking && (
        <Dialog title="Play the next game" onClose={() => setAsking(false)}>
          <NameForm action="Ask" busy={busy} onSubmit={ask} />
        </Dialog>
      )}
    </div>
  );
}
