import { Layout } from "./layout.js";
import type { Roll } from "./secrets.js";
import { AnyStep } from "./step.js";
import { makeTable, type Table } from "./table.js";
import type { TableEvent, TableLayout, TableState, TableStep, TableView } from "./types.js";

/** The parts of a game without cards that follow from its layout. */
export interface PlainTable<L extends TableLayout> extends Table<
  L,
  {
    /** @hidden */ state: TableState<L>;
    /** @hidden */ view: TableView<L>;
    /** @hidden */ step: TableStep<L>;
    /** @hidden */ event: TableEvent<L>;
    /** @hidden */ outcome: Roll;
  }
> {
  /** Begins a step, for a game without phases. The state itself is left as it is. */
  readonly step: (state: TableState<L>) => TableStep<L>;
}

/**
 * Makes the parts of a game from its phases and from where its secrets lie. For a game with cards,
 * `defineCards` of `game-rules-core/cards` takes the same layout with a deck and piles added.
 *
 * @param layout - The public fields, the secrets, the phases and the game's own events.
 * @throws A `RangeError` that names the fault in a layout.
 * @example
 * ```ts
 * import { defineGame, play, startMatch, unwrap, viewOf } from "game-rules-core";
 * import { defineTable } from "game-rules-core/kit";
 *
 * const SIDES = ["heads", "tails"];
 * const table = defineTable({ secrets: { coin: SIDES }, phases: { choose: {} } });
 * const choose = table.phase("choose", {
 *   seats: ({ coin }) => [0, 1].filter((seat) => coin[seat].length === 0),
 *   legalActions: () => SIDES.map((side) => ({ type: "choose", side })),
 *   play: (step, { side }, seat) => step.seal("coin", seat, side),
 *   next(step) {
 *     const [[first], [second]] = step.reveal("coin");
 *     step.finish({ winners: [first === second ? 0 : 1], reason: "shown" });
 *   },
 * });
 * const game = defineGame({
 *   name: "matching-pennies",
 *   setup: null,
 *   ...table.rules({ seats: 2, phases: [choose] }),
 * });
 * const match = unwrap(play(startMatch(game), 0, { type: "choose", side: "heads" }));
 * console.log(viewOf(match, 1).coin[0]); // { size: 1, values: [] }
 * ```
 */
export function defineTable<L extends TableLayout>(layout: L): PlainTable<L>;
export function defineTable(parts: TableLayout): unknown {
  const layout = new Layout(parts);
  return makeTable(layout, (state) => new AnyStep(layout, state));
}
