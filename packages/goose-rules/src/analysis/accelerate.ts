/**
 * Van der Vorst's BiCGSTAB. It moves `values` towards the fixed point of an affine map, in far fewer
 * passes than repeating the map takes. It promises nothing, so the caller must check what it gets.
 *
 * @param residual - What the map adds to `values`. It is used up.
 * @param pass - The map's linear part. What it returns need last only until its next call.
 * @returns After each two passes, the largest entry of the residual, as far as it can tell.
 */
export function* accelerate(
  values: Float64Array,
  residual: Float64Array,
  pass: (vector: Float64Array) => Float64Array,
): Generator<number> {
  const [shadow, direction] = [residual.slice(), residual.slice()];
  const [ofDirection, ofResidual] = [residual.slice(), residual.slice()];

  for (let rho = dot(shadow, residual); ;) {
    combine(ofDirection, direction, -1, pass(direction));
    const alpha = rho / dot(shadow, ofDirection);
    if (!Number.isFinite(alpha)) return;
    combine(values, values, alpha, direction);
    combine(residual, residual, -alpha, ofDirection);

    combine(ofResidual, residual, -1, pass(residual));
    const omega = dot(ofResidual, residual) / dot(ofResidual, ofResidual);
    if (!Number.isFinite(omega)) return;
    combine(values, values, omega, residual);
    combine(residual, residual, -omega, ofResidual);
    yield largest(residual);

    const before = rho;
    rho = dot(shadow, residual);
    combine(direction, direction, -omega, ofDirection);
    combine(direction, residual, (rho / before) * (alpha / omega), direction);
  }
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

/** Sets `into` to `a` plus `times` times `b`. It may be either of them. */
export function combine(into: Float64Array, a: Float64Array, times: number, b: Float64Array): void {
  for (let at = 0; at < into.length; at++) into[at] = a[at] + times * b[at];
}

/** The largest magnitude, among every `step`th entry from `first`. */
export function largest(vector: Float64Array, first = 0, step = 1): number {
  let most = 0;
  for (let at = first; at < vector.length; at += step) most = Math.max(most, Math.abs(vector[at]));
  return most;
}
