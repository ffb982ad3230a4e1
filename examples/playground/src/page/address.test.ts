import { expect, it } from "vitest";
import { formatAddress, parseAddress } from "./address.js";

it("reads back the settings that it wrote, a negative seed too", () => {
  const settings = { seed: -3, board: "kata", players: "6", rules: "salvo", bot: "hunter" };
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
