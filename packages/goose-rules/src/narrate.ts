import { total } from "./dice.js";
import type { GooseEvent, Jumped, SentBack, Walked } from "./events.js";
import { kataEnglish } from "./kata-english.js";
import { reword, type Movement, type Phrases } from "./phrases.js";

/**
 * Tells `events` as text, one line for each throw, toss or resignation.
 *
 * @param players - The players' names, by seat.
 * @param phrases - {@link plainEnglish}, or wording of your own. Whatever it leaves out is worded as in
 * the Goose Game kata.
 * @example
 * ```ts
 * import { createGoose, eventsSince, narrate, play, startMatch, unwrap } from "goose-rules";
 *
 * const players = ["pippo", "pluto"];
 * const start = startMatch(createGoose({ players }), "manual");
 * const match = unwrap(play(start, 0, { type: "roll" }, { outcome: { type: "dice", dice: [3, 5] } }));
 * narrate(eventsSince(match, 0, "spectator"), players); // "pippo rolls 3, 5. pippo moves from 0 to 8."
 * ```
 */
export function narrate(
  events: readonly GooseEvent[],
  players: readonly string[],
  phrases?: Partial<Phrases>,
): string {
  return narrateLines(events, players, reword(kataEnglish, phrases)).join("\n");
}

export function narrateLines(
  events: readonly GooseEvent[],
  players: readonly string[],
  phrases: Required<Phrases>,
): string[] {
  const lines: string[][] = [[]];
  events.forEach(({ type }, index) => {
    if (type === "rolled" || type === "tossed" || type === "resigned") lines.push([]);
    lines[lines.length - 1].push(tell(events, index, players, phrases));
  });
  return lines.map((sentences) => sentences.filter(Boolean).join(" ")).filter(Boolean);
}

function tell(
  events: readonly GooseEvent[],
  index: number,
  players: readonly string[],
  phrases: Required<Phrases>,
): string {
  const event = events[index];
  const before: GooseEvent | undefined = events[index - 1];
  const movement = (event: Walked | Jumped | SentBack): Movement => ({
    player: players[event.seat],
    from: event.from,
    to: phrases.square(event.to, "onto" in event ? event.onto : null),
  });
  switch (event.type) {
    case "rolled":
      return phrases.rolled(players[event.seat], event.dice);
    case "moved":
      return before?.type === "rolled" && isOpening(before.dice, event, events[index + 1])
        ? phrases.opened(movement(event), before.dice)
        : phrases.moved(movement(event));
    case "moved-again":
      return phrases.movedAgain(movement(event));
    case "bounced":
      return phrases.bounced(movement(event));
    case "jumped": {
      const name = before && "onto" in before ? before.onto?.name : undefined;
      return phrases.jumped(movement(event), { name, backwards: event.to < event.from });
    }
    case "pranked":
    case "blocked":
      return phrases[event.type](movement(event), players[event.by]);
    case "overshot":
      return phrases.overshot(players[event.seat], event.at);
    case "waited":
      return phrases.waited(players[event.seat], event.needs);
    case "skipped":
      return phrases.skipped(players[event.seat], event.cause);
    case "throws-again":
      return phrases.throwsAgain(players[event.seat]);
    case "tossed":
      return phrases.tossed(players[event.first]);
    case "resigned":
    case "won":
      return phrases[event.type](players[event.seat]);
    case "placed":
      return phrases.placed(players[event.seat], event.place, event.cause);
    case "drawn":
      return phrases.drawn();
  }
}

/** Any other move goes as far as the dice say, unless it gets to the goal first. */
function isOpening(dice: readonly number[], { from, to }: Walked, next?: GooseEvent): boolean {
  const atGoal =
    next?.type === "bounced" ||
    next?.type === "won" ||
    (next?.type === "placed" && next.cause === "goal");
  return from === 0 && (atGoal ? to > total(dice) : to !== total(dice));
}
