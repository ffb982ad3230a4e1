// The odds solve x = Px + b, where P holds the chances of going from one position to the next. If a
// sweep changes no value by more than d, the values that it leaves miss that equation by at most d.
// The miss is paid once a turn, so a value is off by at most d times the expected turns from its
// position. That holds however the values were found.
import { accelerate, combine, largest } from "./accelerate.js";
import type { Chain, Rows } from "./chain.js";
import { FIRST_POSITION, rowWidth } from "./layout.js";
import { MAX_ERROR } from "./outlook.js";
import { sweep } from "./sweep.js";

/** Aimed for, so that the expected turns of an ordinary game are within 1e-9 of a turn too. */
const AIM = 1e-11;
const SMALL_CHANGE = AIM / 500;
const MAX_RESTARTS = 11;
const MAX_STEPS_A_RESTART = 100;

/** Improves `values` in place, and returns the bound on their error. */
export function converge(
  chain: Chain,
  values: Float64Array,
  onProgress: (share: number) => void,
): number {
  const width = rowWidth(chain.seats);
  const partOf = (vector: Float64Array, { from, to }: Rows) =>
    vector.subarray(from * width, to * width);
  // Zero between uses, so that a sweep of some of its rows takes nothing from the others.
  const scratch = new Float64Array(values.length);

  /** What a sweep would add to these rows. */
  function measure(rows: Rows): Float64Array {
    const part = partOf(values, rows);
    const before = partOf(scratch, rows);
    before.set(part);
    sweep(chain, rows, values, 1);
    const change = new Float64Array(part.length);
    combine(change, part, -1, before);
    part.set(before);
    before.fill(0);
    return change;
  }

  /** Brings these rows near to their solution, taking the others as they are. */
  function improve(rows: Rows, change: Float64Array, onProgress: (share: number) => void): void {
    const swept = partOf(scratch, rows);
    const pass = (vector: Float64Array) => {
      swept.set(vector);
      sweep(chain, rows, scratch, 0);
      return swept;
    };
    let steps = 0;
    for (const residual of accelerate(partOf(values, rows), change, pass)) {
      onProgress(Math.min(1, Math.log(residual) / Math.log(SMALL_CHANGE)));
      if (residual <= SMALL_CHANGE || ++steps === MAX_STEPS_A_RESTART) break;
    }
    swept.fill(0);
  }

  for (const stage of chain.stages) {
    const { from, to } = stage;
    sweep(chain, stage, values, 1);
    const change = measure(stage);
    if (largest(change) <= SMALL_CHANGE) continue;
    improve(stage, change, (share) => onProgress((from + share * (to - from)) / chain.rows));
  }

  // The stages are only a way to a good guess. The proof, and any mending, takes all rows together.
  const all = { from: FIRST_POSITION, to: chain.rows };
  const found = partOf(values, all);
  for (let restarts = 0; ; restarts++) {
    const change = measure(all);
    const { miss, rounding } = bound(chain, found, change);
    if (miss <= AIM + rounding || restarts === MAX_RESTARTS || !(rounding <= MAX_ERROR)) {
      combine(found, found, 1, change);
      return miss + rounding;
    }
    improve(all, change, onProgress);
  }
}

/** The error of `values + change`, where `change` is what a sweep adds to `values`. */
function bound({ seats, probabilities }: Chain, values: Float64Array, change: Float64Array) {
  const width = rowWidth(seats);
  let chances = 0;
  for (let column = 0; column < seats; column++) {
    chances = Math.max(chances, largest(change, column, width));
  }
  const turns = largest(change, seats, width);
  const found = largest(values, seats, width) + turns;
  // The turns are bounded in the same way, in terms of themselves.
  const longest = turns < 1 ? found / (1 - turns) : Infinity;
  return {
    miss: turns < 1 ? Math.max(chances * longest, turns) : Infinity,
    // A sweep rounds each value about once for each throw, and that too is paid once a turn.
    rounding: (probabilities.length + 4) * Number.EPSILON * found,
  };
}
