import { gameLaws } from "game-rules-core/testing";
import { test } from "vitest";
import { cards, createHearts } from "./game.js";

const { redraw, sampleState } = cards;
const options = { redraw, sampleState, unlisted: [{ type: "resign" }], strict: true };

for (const law of gameLaws({ ...options, game: createHearts({ goal: 30 }), runs: 4 })) {
  test(law.name, law.check);
}
