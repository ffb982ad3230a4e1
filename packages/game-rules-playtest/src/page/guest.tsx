// A friend's phone. It is an ordinary client of a room, and is sent its own seat's view alone.
import "./style.css";
import type { Refusal, Result } from "game-rules-core";
import { createClient, type Snapshot } from "game-rules-rooms/client";
import { Clock, Ids, WebSocketClient, WebStorage } from "nullables/browser";
import { render } from "preact";
import { useRef, useState } from "preact/hooks";
import { choiceOf } from "../draw/choices.js";
import { drawView } from "../draw/drawing.js";
import { spaced, turnWords } from "../draw/words.js";
import type { SharedSetup, SharedView } from "../table/types.js";
import { Chooser, usePicking } from "./chooser.js";
import { Story } from "./story.js";
import { classes, once, Panel, Problem, seatClass } from "./view.js";

let hasConnected = false;
const client = createClient({
  async connect(options) {
    const connection = await WebSocketClient.create().connect("rooms", options);
    // The rules may have changed while the line was down, and with them all that this page shows.
    if (hasConnected) location.reload();
    hasConnected = true;
    return connection;
  },
  clock: Clock.create(),
  ids: Ids.create(),
  storage: WebStorage.create(),
});

type Props = {
  [Key in keyof Snapshot]: Key extends "room" ? NonNullable<Snapshot[Key]> : Snapshot[Key];
};

/** The last refusal, and a way to note how each request went. */
function useRefusal() {
  const [refusal, setRefusal] = useState<Refusal>();
  async function attempt(request: Result<unknown, Refusal> | Promise<Result<unknown, Refusal>>) {
    const answer = await request;
    setRefusal(answer.ok ? undefined : answer.error);
    return answer.ok;
  }
  return [refusal, attempt] as const;
}

function Lobby({ room, seat, busy }: Props) {
  const [refusal, attempt] = useRefusal();
  const leads = seat !== null && seat === room.opener;
  function join(event: Event) {
    event.preventDefault();
    void attempt(
      client.join(new FormData(event.currentTarget as HTMLFormElement).get("name") as string),
    );
  }
  return (
    <section class="panel narrow">
      <h2>At the table</h2>
      {room.seats.map(({ name, bot, away }, index) => (
        <div class={classes("place", seatClass(index))}>
          <b>{name}</b>
          <small>{index === seat ? "you" : bot ? `${bot} bot` : away && "away"}</small>
          {leads && index !== seat && (
            <button onClick={() => void attempt(client.remove(name))}>Remove</button>
          )}
        </div>
      ))}
      {seat === null && (
        <form class="row" onSubmit={join}>
          <input
            name="name"
            aria-label="Your name"
            placeholder="Your name"
            required
            maxLength={30}
          />
          <button class="primary" disabled={busy}>
            Join
          </button>
        </form>
      )}
      {seat !== null && !leads && <p>Waiting for {room.seats[room.opener ?? 0].name} to start.</p>}
      {leads && (
        <div class="row">
          <button class="primary" disabled={busy} onClick={() => void attempt(client.start())}>
            Start
          </button>
          {room.levels.map((level) => (
            <button disabled={busy} onClick={() => void attempt(client.addBot(level))}>
              Add {level} bot
            </button>
          ))}
        </div>
      )}
      <Problem>{refusal?.message}</Problem>
    </section>
  );
}

function Game({ room, seat, busy, match }: Props & { match: NonNullable<Snapshot["match"]> }) {
  const [refusal, attempt] = useRefusal();
  const { view, actions, bySeat, piles } = match.view as SharedView;
  const { names, setup } = match.setup as SharedSetup;
  const context = { names, setup, bySeat, piles };
  const seen = useRef({ view, before: view });
  if (seen.current.view !== view) seen.current = { view, before: seen.current.view };
  const drawn = drawView(view, seen.current.before, context);
  const choices = actions.map((action) => choiceOf(action, context));
  const play = async (action: unknown) => !busy && attempt(client.move(action));
  const { picked, onPick } = usePicking(JSON.stringify(actions), play);
  const lines = (match.events as string[][]).flatMap((step, at) =>
    step.map((text) => ({ at, text })),
  );
  const name = seat === null ? "Spectator" : names[seat];
  const isOver = match.turn.kind === "over" || room.halted !== null;
  return (
    <div class="table">
      <div class="views">
        <Panel
          {...{ name, names, drawn, onPick }}
          seat={seat ?? undefined}
          choices={picked ?? choices}
        />
      </div>
      <aside>
        <section class={classes("actions", seatClass(seat))} aria-label="Actions" aria-busy={busy}>
          <h2 aria-live="polite">
            {room.halted
              ? "The rules failed. The author has the cause."
              : turnWords(match.turn, context)}
          </h2>
          {seat !== null && !isOver && (
            <Chooser
              {...{ choices, picked, onPick, refusal, setup, drawn, seat }}
              onTyped={(action) => (action.ok ? play(action.value) : attempt(action))}
            />
          )}
          {isOver && seat !== null && seat === room.opener && (
            <button class="primary" onClick={once(() => client.reopen())}>
              Another game
            </button>
          )}
        </section>
        <Story title="So far" lines={lines.slice(-200)} />
      </aside>
    </div>
  );
}

function show(): void {
  const snapshot = client.getSnapshot();
  const { room, match, status } = snapshot;
  const lost = status === "closed" && "There is no table at this link. Ask for a new one.";
  const problem = status === "offline" ? "Reconnecting…" : lost;
  render(
    <>
      <header class="top">
        <h1>{spaced(room?.game ?? "Playtest")}</h1>
      </header>
      <main>
        <Problem>{problem}</Problem>
        {room &&
          (match ? (
            <Game {...snapshot} {...{ room, match }} />
          ) : (
            <Lobby {...snapshot} room={room} />
          ))}
      </main>
    </>,
    document.body,
  );
}

// Only the author's own link has a token. The client stores it, so it need not stay in the address.
const [room, token] = location.hash.slice(1).split(".");
client.subscribe(show);
void client
  .enter(room, token)
  .then(() => history.replaceState(null, "", `#${room}`))
  .then(show);
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", () => document.hidden || client.checkConnection());
