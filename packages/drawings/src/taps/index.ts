export { guardTaps } from "./guard-taps.js";
export { PAUSE_MS, SMALL_HANDS, type TapGuard } from "./tap-guard.js";
export { STILLNESS_MS, useStillness } from "./use-stillness.js";
