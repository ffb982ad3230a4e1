// What a player can choose. The keys are stored in browsers, so they never change.
import { bots } from "trumps-rules/bots";

export const PLAYER = 0;
export const COMPUTER = 1;
export const MAX_NAME_LENGTH = 20;
export const QUICK_ROUNDS = 15;
/** The choice of the one deck that `trumps.v1` kept. */
export const OLD_OWN_DECK = "own";
export const FIRST_THEME = "friendly-monsters.json";

export const levels = {
  easy: { label: "Easy", robot: "Robot Pip", style: "Pip just guesses.", bot: bots.random },
  medium: {
    label: "Medium",
    robot: "Robot Bolt",
    style: "Bolt knows the cards.",
    bot: bots.standard,
  },
  hard: { label: "Hard", robot: "Robot Zap", style: "Zap remembers every card!", bot: bots.expert },
};
export type Level = keyof typeof levels;

export const lengths = { whole: "Win every card", quick: `${QUICK_ROUNDS} rounds` };
export type Length = keyof typeof lengths;

export const schemes = { sky: "Sky", meadow: "Meadow", candy: "Candy", night: "Night" };
export type Scheme = keyof typeof schemes;

export const keysOf = <Key extends string>(record: Record<Key, unknown>) =>
  Object.keys(record) as Key[];
