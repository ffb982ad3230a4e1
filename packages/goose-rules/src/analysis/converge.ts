// The odds solve x = Px + b, where P holds the chances of going from one position to the next. If a
// sweep changes no value by more than d, the values that it leaves miss that equation by at most d.
// The miss is paid once a turn, so a value is off by at most d times the expected turns from its
// position. That holds however the values were found.
import { accelerate, addTo, largest } from "./accelerate.js";
import type { Chain } from "./chain.js";
import { rowWidth } from "./layout.js";
import { MAX_ERROR } from "./outlook.js";
import { sweep } from "./sweep.js";

/** Aimed for, so that the expected turns of an ordinary game are within 1e-9 of a turn too. */
const AIM = 1e-11;
const MAX_RESTARTS = 10;
const MAX_STEPS_A_RESTART = 100;

/** Improves `values` in place, and returns the bound on their error. */
export function converge(
  chain: Chain,
  values: Float64Array,
  onProgress: (share: number) => void,
): number {
  const change = new Float64Array(values.length);
  const measureSweep = () => {
    change.set(values);
    sweep(chain, change, 1);
    addTo(change, -1, values);
  };

  measureSweep();
  for (let restarts = 0; ; restarts++) {
    let steps = 0;
    for (const residual of accelerate(values, change, (vector) => sweep(chain, vector, 0))) {
      onProgress(Math.log(residual) / Math.log(AIM / 10));
      if (residual <= AIM / 10 || ++steps === MAX_STEPS_A_RESTART) break;
    }

    measureSweep();
    const { miss, rounding } = bound(chain, values, change);
    if (miss <= AIM + rounding || restarts === MAX_RESTARTS || !(rounding <= MAX_ERROR)) {
      addTo(values, 1, change);
      return miss + rounding;
    }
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
