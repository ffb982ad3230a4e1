// `defineGame` for the games of this repository, which bundle it. It is no entry of the package.
// They give every action its guards, so this leaves out the short forms, schemas and the checks for an
// author's slips, which every app that plays one of these games would otherwise carry.
import { assembleGame } from "./assemble.js";
import type { defineGame as withShortForms } from "./define-game.js";

export const defineGame = assembleGame as unknown as typeof withShortForms;
