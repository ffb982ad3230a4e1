// A million entries with their events would fill a small heap. So while a long match loads, its older
// actions are packed as text behind checkpoints, and replayed only if somebody asks about them.
import type { Game } from "../contract/game.js";
import type { ChanceSource } from "../contract/random.js";
import { unwrap } from "../contract/result.js";
import {
  historyAt,
  isEntry,
  recordAgain,
  type Checkpoint,
  type Entry,
  type History,
  type PastAction,
} from "./history.js";
import { savedMove } from "./save.js";

export const ACTIONS_PER_CHECKPOINT = 1000;

/** The checkpoint that a link's chain begins at, and the entries from there on, oldest first. */
function chainOf(link: Entry | Checkpoint): { start: Checkpoint; entries: Entry[] } {
  const entries = [];
  for (; isEntry(link); link = link.previous) entries.push(link);
  return { start: link, entries: entries.reverse() };
}

function replayFrom(game: Game, chance: ChanceSource, start: Checkpoint, actions: PastAction[]) {
  let history = historyAt(start, chance);
  for (const action of actions) history = unwrap(recordAgain(game, history, action));
  return history;
}

/** The history as it stood at one of its links. */
export function rewind(game: Game, chance: ChanceSource, link: Entry | Checkpoint): History {
  const { start, entries } = chainOf(link);
  return replayFrom(game, chance, start, entries);
}

/** The same history, with its newest entries packed behind a checkpoint. */
export function pack(game: Game, history: History): History {
  const { chance, state, length, draws, revision } = history;
  const { start: previous, entries } = chainOf(history.last);
  const texts = shareEqual(entries.map((entry) => JSON.stringify(savedMove(entry))));
  function unpack() {
    const actions = texts.map((text) => JSON.parse(text) as PastAction);
    return replayFrom(game, chance, previous, actions).last as Entry;
  }
  return historyAt({ state, length, draws, revision, previous, unpack }, chance);
}

/** Most actions recur, so keeping one copy of each text saves most of the memory. */
function shareEqual(texts: string[]): string[] {
  const copies = new Map(texts.map((text) => [text, text]));
  return texts.map((text) => copies.get(text) ?? text);
}
