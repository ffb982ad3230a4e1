import { refuse, type Random } from "game-rules-core";
import { range } from "game-rules-core/kit";

export const MAX_DICE = 8;

/** The dice of a board. Together they may fall in at most 10,000 ways. */
export interface Dice {
  /** How many are thrown, from 1 to 8. */
  readonly count: number;
  /** Each shows 1 to this number, which is from 2 to 100. */
  readonly sides: number;
}

export function total(faces: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < faces.length; index++) sum += faces[index];
  return sum;
}

/** The same for the same faces in any order. */
export const throwKey = (faces: readonly number[]) => [...faces].sort().join();

export function throwDice({ count, sides }: Dice, random: Random): number[] {
  const faces = new Array<number>(count);
  for (let index = 0; index < count; index++) faces[index] = random.int(1, sides);
  return faces;
}

/** Every way the dice can fall, each as likely as another. */
export function allThrows({ count, sides }: Dice): number[][] {
  return range(sides ** count).map((index) =>
    range(count).map((die) => (Math.floor(index / sides ** (count - 1 - die)) % sides) + 1),
  );
}

export function refuseDice({ count, sides }: Dice, faces: readonly number[]) {
  if (faces.length !== count) {
    return refuse("impossible-dice", `dice must be a list of ${count}, not of ${faces.length}.`);
  }
  for (let index = 0; index < count; index++) {
    if (faces[index] < 1 || faces[index] > sides) {
      return refuse("impossible-dice", `A die shows 1 to ${sides}, not ${faces[index]}.`);
    }
  }
  return undefined;
}
