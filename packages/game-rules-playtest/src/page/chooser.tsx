// The legal actions as buttons. Where there are many of one type, their fields are chosen one by one.
import type { Refusal } from "game-rules-core";
import { useState } from "preact/hooks";
import { matching, readAction, valuesAt, type Choice, type Field } from "../draw/choices.js";
import { boardFor, drawGrid, type DrawnView, type Tile } from "../draw/drawing.js";
import { emptySquares } from "../draw/grid.js";
import { spaced } from "../draw/words.js";
import { classes, DrawingView, isRed, once, Problem } from "./view.js";

const MOST_LISTED = 14;
const MOST_VALUES = 100;

interface Step {
  readonly setup: unknown;
  /** The view of whoever chooses, which may have the board that a square is chosen on. */
  readonly drawn: DrawnView;
  readonly seat: number | undefined;
  /** Plays the choice if it is the only one, or else offers these alone. */
  readonly onPick: (choices: readonly Choice[]) => void;
}

/** The first field in which they differ. A square is best chosen last, when the rest is settled. */
function nextField(group: readonly Choice[]) {
  const open = group[0].fields
    .map((_, index) => ({ index, values: valuesAt(group, index) }))
    .filter(({ index, values }) => values.length > 1 && group.every(({ fields }) => fields[index]));
  return open.find(({ values }) => !values[0].point) ?? open.at(0);
}

function Group({ group, setup, drawn, seat, onPick }: Step & { group: readonly Choice[] }) {
  const [{ type, fields, label, detail }] = group;
  const button = (text: string, name: string, choices: readonly Choice[]) => (
    <button
      class={classes("choice", isRed(text) && "red")}
      aria-label={name}
      onClick={once(() => onPick(choices))}
    >
      {text}
    </button>
  );
  if (group.length === 1) return button(label, label, group);

  const field = nextField(group);
  const points = field?.values.flatMap(({ point }) => point ?? []) ?? [];
  if (!field || (group.length <= MOST_LISTED && points.length === 0)) {
    const isBareNumber = fields.length === 1 && fields[0].label !== detail;
    return (
      <fieldset>
        <legend>{isBareNumber ? `${type}: which ${spaced(fields[0].key)}?` : type}</legend>
        {group.slice(0, MOST_VALUES).map((choice) => button(choice.detail, choice.label, [choice]))}
      </fieldset>
    );
  }

  const { index, values } = field;
  const having = (words: string) => group.filter(({ fields }) => fields[index].words === words);
  const isSettled = (_: Field, at: number) => valuesAt(group, at).length === 1;
  const heading = [type, ...fields.filter(isSettled).map(({ label }) => label)].join(" ");
  const board = boardFor(drawn, seat, points) ?? drawGrid(emptySquares(points, setup));
  const onTile = ({ names: [name] }: Tile) =>
    having(name).length > 0 ? () => onPick(having(name)) : undefined;
  return (
    <fieldset>
      <legend>
        {heading}: which {spaced(values[0].key)}?
      </legend>
      {points.length === values.length ? (
        <DrawingView drawing={board} onTile={onTile} />
      ) : (
        values
          .slice(0, MOST_VALUES)
          .map(({ words, label }) => button(words, `${type} ${label}`, having(words)))
      )}
      {points.length === 0 && values.length > MOST_VALUES && (
        <small>Type to find the others.</small>
      )}
    </fieldset>
  );
}

/** What has been picked so far among some actions. It is forgotten when they change. */
export function usePicking(key: string, play: (action: unknown) => unknown) {
  const [picked, setPicked] = useState<{ key: string; choices: readonly Choice[] }>();
  return {
    picked: picked?.key === key ? picked.choices : undefined,
    onPick: (choices: readonly Choice[]) => {
      setPicked(choices.length > 1 ? { key, choices } : undefined);
      if (choices.length === 1) play(choices[0].action);
    },
  };
}

interface ChooserProps extends Step {
  readonly choices: readonly Choice[];
  readonly picked: readonly Choice[] | undefined;
  readonly refusal: Refusal | undefined;
  /** It tells whether the action was accepted. */
  readonly onTyped: (action: ReturnType<typeof readAction>) => Promise<boolean>;
}

export function Chooser({ choices, picked, refusal, onPick, onTyped, ...sight }: ChooserProps) {
  const [text, setText] = useState("");
  const fitting = matching(picked ?? choices, text);
  const offered = fitting.length > 0 ? fitting : (picked ?? choices);
  const types = [...new Set(offered.map(({ type }) => type))];
  function pick(choices: readonly Choice[]) {
    setText("");
    onPick(choices);
  }
  function submit(event: Event) {
    event.preventDefault();
    void onTyped(readAction(text, picked ?? choices)).then((accepted) => accepted && setText(""));
  }
  return (
    <>
      <div class="choices">
        {types.map((type) => (
          <Group
            group={offered.filter((choice) => choice.type === type)}
            {...sight}
            onPick={pick}
          />
        ))}
        {picked && <button onClick={() => onPick([])}>Back</button>}
      </div>
      <form class="row" onSubmit={submit}>
        <input
          aria-label="Type an action"
          placeholder="Words of an action, or its JSON"
          autocomplete="off"
          autocapitalize="off"
          required
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button>Play</button>
      </form>
      {refusal && (
        <Problem>
          <code>{refusal.code}</code> {refusal.message}
        </Problem>
      )}
    </>
  );
}
