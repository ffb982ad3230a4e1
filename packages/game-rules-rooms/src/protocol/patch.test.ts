import fc from "fast-check";
import { expect, test } from "vitest";
import { diff, patched } from "./patch.js";

const overTheWire = (value) => value && JSON.parse(JSON.stringify(value));

// Few keys and values, so that two of these have much in common.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, "", false),
    fc.array(tie("json"), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom("a", "0", "length", "constructor", "__proto__"), tie("json")),
  ),
}));

test("a patch turns any JSON into any other, and changes neither", () => {
  const property = fc.property(json.map(overTheWire), json.map(overTheWire), (before, after) => {
    const text = JSON.stringify(before);
    expect(diff(after, patched(before, overTheWire(diff(before, after))))).toBeUndefined();
    expect(JSON.stringify(patched(before, overTheWire(diff(before, after))))).toHaveLength(
      JSON.stringify(after).length,
    );
    expect(JSON.stringify(before)).toBe(text);
  });
  fc.assert(property, { numRuns: 2000 });
});

test("it holds only what changed, and keeps the rest as it is", () => {
  const before = { shots: [{ x: 1 }], rules: { width: 10 }, gone: 1 };
  const patch = diff(before, { shots: [{ x: 1 }, { x: 2 }], rules: { width: 10 } });
  expect(patch).toEqual({ shots: { 1: [{ x: 2 }] }, gone: [] });
  expect(patched(before, patch).rules).toBe(before.rules);
});
