// Another history for the secrecy law. Hidden things are changed one at a time, and a change is kept
// if the history is still legal and the kit's own events show the viewer the same. It never asks the
// game's `view` or `viewEvent`, which are what the law tests.
import type { Game, Move, Seat } from "../../contract/game.js";
import { sameJson } from "../../contract/json.js";
import type { Random } from "../../contract/random.js";
import type { AnyAction } from "../../define/forms.js";
import { isRecord } from "../guards.js";
import { pick, range, replaceAt, sample } from "../lists.js";
import type { Fields } from "./layout.js";
import type { Pieces, Retell, Story } from "./pieces.js";

/** Each change costs a replay, so only the latest hidden choices and a few earlier ones are tried. */
const [LATEST, EARLIER] = [4, 2];

export const redrawing =
  (all: readonly Pieces[]): NonNullable<Game["redraw"]> =>
  ({ game, history, viewer, random }) => {
    const ownerOf = (event: unknown) =>
      all.find(({ phrases }) => isRecord(event) && Object.hasOwn(phrases, String(event.type)));

    const retell: Retell = (story, moves) => {
      const told: Story[number][] = [];
      for (const [at, move] of moves.entries()) {
        const before = at > 0 ? told[at - 1].after : game.initial;
        const was = story.at(at);
        if (was?.move === move && was.before === before) {
          told.push(was);
          continue;
        }
        const result = game.apply(before, move.actor, move.action);
        if (!result.ok) return undefined;
        const events = result.value.events.filter(ownerOf) as AnyAction[];
        const seen = events.map((event) => ownerOf(event)?.viewEvent(event, viewer));
        if (was && !sameJson(was.seen.filter(Boolean), seen.filter(Boolean))) return undefined;
        told.push({ move, before, after: result.value.state, events, seen });
      }
      return told;
    };

    let story = retell([], history) ?? [];
    for (const pieces of all) story = pieces.redraw(story, retell, random);
    const hidden = range(story.length).filter((at) => {
      const { move, events, seen } = story[at];
      return move.actor !== "chance" && move.actor !== viewer && !sameJson(events, seen);
    });
    const earlier = sample(hidden.slice(0, -LATEST), EARLIER, random);
    for (const at of [...earlier, ...hidden.slice(-LATEST)]) {
      const attempt = (moves: Move[] | undefined) => moves && retell(story, moves);
      const next = hidden.find((other) => other > at);
      const other =
        attempt(chooseAgain(game, story, at, random)) ?? attempt(exchange(story, at, next));
      // If the kit's events are as they were, then what changed was not the hidden part.
      if (other && !sameJson(other[at].events, story[at].events)) story = other;
    }
    return movesOf(story);
  };

export const movesOf = (story: Story) => story.map(({ move }) => move);

/** The moves, with another legal choice in place of one. */
function chooseAgain(game: Game, story: Story, at: number, random: Random): Move[] | undefined {
  const { actor, action } = story[at].move;
  const legal = game.legalActions(story[at].before, actor as Seat);
  const others = legal.filter((other) => differInOneField(action, other));
  if (others.length === 0) return undefined;
  return replaceAt(movesOf(story), at, { actor, action: pick(others, random) });
}

/** The moves, with two players' choices exchanged, which leaves a tally of them as it was. */
function exchange(story: Story, a: number, b: number | undefined): Move[] | undefined {
  const moves = movesOf(story);
  if (b === undefined || !differInOneField(moves[a].action, moves[b].action)) return undefined;
  moves[a] = { actor: moves[a].actor, action: story[b].move.action };
  moves[b] = { actor: moves[b].actor, action: story[a].move.action };
  return moves;
}

/** An action's other fields may be public, as is the claim that goes with a face-down card. */
function differInOneField(a: unknown, b: unknown): boolean {
  const [one, other] = [a, b] as Fields[];
  const fields = Object.keys({ ...one, ...other });
  return fields.filter((field) => !sameJson(one[field], other[field])).length === 1;
}
