// Every viewer's view side by side, with the actions and the story next to them.
import type { Actor, Refusal, Result } from "game-rules-core";
import { useRef, useState } from "preact/hooks";
import { choiceOf } from "../draw/choices.js";
import { draw, drawView } from "../draw/drawing.js";
import { nameOf, turnWords } from "../draw/words.js";
import type { PageState, TableCommand } from "../table/types.js";
import { Chooser, usePicking } from "./chooser.js";
import { PlayerSelect } from "./forms.js";
import { send } from "./send.js";
import { Story } from "./story.js";
import { Timeline } from "./timeline.js";
import { classes, DrawingView, once, Panel, seatClass } from "./view.js";

const WHOLE = "Whole state";

export function TableTab({ table }: { table: PageState["table"] }) {
  const { about, seating, scene, length, pace } = table;
  const { context, sights, turn, at } = scene;
  const { names } = context;
  const viewers = [...names, "Spectator", WHOLE];
  const [hidden, setHidden] = useState([WHOLE]);
  const [chosen, setChosen] = useState<{ at: number; actor: Actor }>();
  const [refused, setRefused] = useState<{ at: number; refusal: Refusal }>();
  const playingAt = useRef<number | undefined>(undefined);

  function accepted(answer: Result<unknown, Refusal>): boolean {
    setRefused(answer.ok ? undefined : { at, refusal: answer.error });
    return answer.ok;
  }
  const run = (command: TableCommand) => send(command).then(accepted);
  /** A second click on the same position, before the first is answered, is ignored. */
  async function play(actor: Actor, action: unknown): Promise<boolean> {
    if (playingAt.current === at) return false;
    playingAt.current = at;
    return run({ type: "play", actor, actions: [action] }).finally(
      () => (playingAt.current = undefined),
    );
  }

  const isBots = (seat: number) =>
    seating.players[seat] && pace !== "paused" && at === length && !table.problem;
  const inTurn: readonly number[] = turn.kind === "players" ? turn.seats : [];
  const firstPerson = Math.max(0, seating.players.indexOf(null));
  const due =
    turn.kind === "chance" ? "chance" : (inTurn.find((seat) => !isBots(seat)) ?? firstPerson);
  const actor =
    chosen?.at === at && (chosen.actor === "chance" || chosen.actor < names.length)
      ? chosen.actor
      : due;
  const choicesOf = (actor: Actor) => {
    const outcomes = scene.outcomes.filter(({ probability }) => probability !== undefined);
    const actions =
      actor === "chance" ? outcomes.map(({ action }) => action) : sights[actor].actions;
    return actor !== "chance" && isBots(actor)
      ? []
      : actions.map((action) => choiceOf(action, context));
  };
  const choices = choicesOf(actor);
  const { picked, onPick } = usePicking(
    JSON.stringify(choices.map(({ label }) => label)),
    (action) => play(actor, action),
  );
  const example = scene.outcomes.find(({ probability }) => probability === undefined);
  const shown = viewers.flatMap((name, index) => (hidden.includes(name) ? [] : [index]));
  const teller = Math.min(names.length, ...shown);
  // A move may be a secret, so it is told only if its maker's view is shown.
  const { last } = scene;
  const isLastShown = last && !hidden.includes(viewers[last.actor as number] ?? WHOLE);
  const drawn = [...sights, scene.whole].map(({ view, before }) => drawView(view, before, context));

  const panel = (seat: number) => {
    const props = { key: seat, name: viewers[seat], names, drawn: drawn[seat] };
    if (seat >= names.length) return <Panel {...props} />;
    return (
      <Panel
        {...props}
        seat={seat}
        choices={seat === actor ? (picked ?? choices) : choicesOf(seat)}
        onPick={(using) => {
          setChosen(using.length > 1 ? { at, actor: seat } : undefined);
          if (seat === actor) onPick(using);
          else if (using.length === 1) void play(seat, using[0].action);
        }}
      >
        {inTurn.includes(seat) && <mark>to move</mark>}
        <PlayerSelect
          label={`${names[seat]} is played by`}
          levels={about.levels}
          value={seating.players[seat]}
          onChange={(player) => run({ type: "seat", seat, player })}
        />
      </Panel>
    );
  };

  return (
    <>
      <Timeline table={table} run={run} />
      <div class="table">
        <div class="views">
          <fieldset class="toggles">
            <legend>Show</legend>
            {viewers.map((name) => (
              <label>
                <input
                  type="checkbox"
                  checked={!hidden.includes(name)}
                  onChange={(e) =>
                    setHidden(
                      e.currentTarget.checked
                        ? hidden.filter((other) => other !== name)
                        : [...hidden, name],
                    )
                  }
                />
                {name}
              </label>
            ))}
          </fieldset>
          <div class="panels">{shown.map(panel)}</div>
          <details class="setup">
            <summary>Set-up, with seed {seating.seed}</summary>
            <DrawingView drawing={draw("", context.setup, context.setup, context)} />
          </details>
        </div>
        <aside>
          <section class={classes("actions", seatClass(actor))} aria-label="Actions">
            <h2 aria-live="polite">{turnWords(turn, context)}</h2>
            {isLastShown && (
              <small class="last">
                After {nameOf(last.actor, context)}:{" "}
                {choiceOf(last.action, context).label.slice(0, 80)}
              </small>
            )}
            {at < length && <small>Playing here starts a branch.</small>}
            <Chooser
              {...{ choices, picked, onPick }}
              setup={context.setup}
              seat={actor === "chance" ? undefined : actor}
              drawn={drawn[actor === "chance" ? names.length : actor]}
              refusal={refused?.at === at ? refused.refusal : undefined}
              onTyped={async (action) => (action.ok ? play(actor, action.value) : accepted(action))}
            />
            {example && (
              <small>
                Too many outcomes to list. Type one like{" "}
                <code>{JSON.stringify(example.action)}</code>
              </small>
            )}
            <div class="row">
              <label>
                Act as
                <select
                  value={actor}
                  onChange={({ currentTarget: { value } }) =>
                    setChosen({ at, actor: value === "chance" ? value : Number(value) })
                  }
                >
                  {[...names.keys(), "chance" as const].map((actor) => (
                    <option value={actor}>{nameOf(actor, context)}</option>
                  ))}
                </select>
              </label>
              <button
                disabled={actor === "chance" ? turn.kind !== actor : choices.length === 0}
                onClick={once(() => run({ type: "auto", actor }))}
              >
                {actor === "chance" ? "Draw at random" : "Let a bot move"}
              </button>
            </div>
          </section>
          <Story
            title={`As ${teller < names.length ? viewers[teller] : "a spectator"} sees it`}
            lines={sights[teller].story}
          />
        </aside>
      </div>
    </>
  );
}
