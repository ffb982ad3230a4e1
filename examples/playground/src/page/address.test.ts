import { expect, it } from "vitest";
import { formatAddress, nextSeed, parseAddress } from "./address.js";

it("reads back the settings that it wrote, a negative seed too", () => {
  const settings = {
    seed: -3,
    board: "kata",
    players: "6",
    finish: "all",
    rules: "salvo",
    bot: "hunter",
  };
  const { search } = new URL(formatAddress("goose", settings), "http://localhost");
  expect(parseAddress(search, 1)).toEqual({ settings, complaints: [] });
});

it.each(["seed=1.5", "seed=", "seed=1234567890123456", "board=constructor", "players=7"])(
  "names %s as ignored",
  (pair) => {
    const { settings, complaints } = parseAddress(`?${pair}`, 1);
    expect(settings).toEqual(parseAddress("", 1).settings);
    expect(complaints).toEqual([expect.stringContaining(pair)]);
  },
);

it.each([
  [999_999_999_999_998, 999_999_999_999_999],
  [999_999_999_999_999, 0],
  [-999_999_999_999_999, -999_999_999_999_998],
])("follows the seed %i with one that an address takes", (seed, next) => {
  expect(parseAddress(`?seed=${nextSeed(seed)}`, 1).settings.seed).toBe(next);
});
