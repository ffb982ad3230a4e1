import type { Theme } from "trumps-rules";
import * as shipped from "trumps-rules/themes";
import * as folder from "virtual:theme-folder";

/** The themes on offer, by an id that a player's stored choice refers to. */
export const themes: ReadonlyMap<string, Theme> = new Map([
  ...folder.themes,
  ...Object.entries(shipped),
]);
