import { range } from "game-rules-core/kit";
import { indexOf } from "../inference/grid.js";
import { botThatAims } from "./bot.js";

export const random = /* @__PURE__ */ botThatAims(({ rules, shots }, owner) => {
  const fired = new Set(
    shots.filter(({ seat }) => seat !== owner).map(({ at }) => indexOf(rules, at)),
  );
  return range(rules.width * rules.height).filter((square) => !fired.has(square));
});
