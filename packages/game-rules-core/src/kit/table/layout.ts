// A checked layout, and the forms in which the kit handles any game's states and views.
import type { Seat, Viewer } from "../../contract/game.js";
import { copyJson } from "../../contract/json.js";
import { describe } from "../describe.js";
import { deepFreeze } from "../freeze.js";
import { checkList, isRecord, reject, SetupError, within } from "../guards.js";
import type { TableLayout } from "./types.js";

export type Fields = Readonly<Record<string, unknown>>;

/** Work that a step has left until chance acts. Its `type` is that of chance's action. */
export interface Task {
  readonly type: string;
}

/** The kit's public bookkeeping. */
export interface Known {
  readonly seats: number;
  readonly pending: readonly Task[];
  /** The seats that have been asked in this phase, and have passed. */
  readonly passed: readonly Seat[];
  /** The values that a sealed choice could have, where those are fewer than the layout's. */
  readonly limits: readonly { secret: string; seat: Seat; at: number; among: readonly unknown[] }[];
}

export interface AnyState {
  [field: string]: unknown;
  phase?: Fields & { readonly name: string };
  known: Known;
}

export interface AnyView extends AnyState {
  viewer: Viewer;
}

export function entriesOf<L>(layout: L, part: keyof L & string): [string, unknown][] {
  const value: unknown = layout[part];
  return isRecord(value) ? Object.entries(value) : reject(part, "an object", value);
}

const MAX_VALUES = 10_000;

export class Layout {
  readonly public: Fields;
  readonly secrets: ReadonlyMap<string, readonly unknown[]>;
  readonly phases: ReadonlyMap<string, unknown>;
  /** The fields that only the kit may change. */
  readonly reserved: readonly string[];
  /** The fields that a view copies from the state. Any other stays out, so nothing leaks by oversight. */
  readonly #shown: readonly string[];

  /** @param others - The fields that cards add to the state. */
  constructor(layout: TableLayout, others: readonly string[] = []) {
    const entries = (part: keyof TableLayout) => (layout[part] ? entriesOf(layout, part) : []);
    // A null stands for a value that a viewer did not see.
    const value = (value: unknown, field: string) =>
      copyJson(value) ?? reject(field, "a value", value);
    this.public = Object.fromEntries(entries("public"));
    this.secrets = new Map(
      entries("secrets").map(([name, values]) => [
        name,
        deepFreeze(checkList(values, within("secrets", name), [1, MAX_VALUES], value)),
      ]),
    );
    this.phases = new Map(entries("phases"));
    const phase = this.phases.size > 0 ? ["phase"] : [];
    this.reserved = ["known", "viewer", ...phase, ...others, ...this.secrets.keys()];
    this.#shown = [...Object.keys(this.public), ...phase];

    checkUnique([...this.reserved, ...Object.keys(this.public)]);
    checkUnique(["over", ...this.phases.keys()]);
    for (const [, fields] of this.phases) checkUnique(["name", ...Object.keys(fields as object)]);
  }

  /** The start of a view, or of a state that is guessed from one. */
  publicPart(whole: AnyState): AnyState {
    const part = {} as AnyState;
    for (const field of this.#shown) part[field] = whole[field];
    return part;
  }
}

function checkUnique(names: readonly string[]): void {
  const twice = names.find((name, at) => names.indexOf(name) < at);
  if (twice) throw new SetupError(twice, `The name ${describe(twice)} is taken.`);
}
