import { parseArgs } from "node:util";
import { checkChoice, checkInteger, range } from "game-rules-core/kit";
import { newSeed } from "./table/table.js";
import type { About, Seating } from "./table/types.js";

export const USAGE = `Usage: game-rules-playtest FILE [flags]

FILE is a TypeScript or JavaScript module that exports a game or a rulebook.

  --terminal      Play here, in place of a browser
  --share         Let friends on the local network play on their phones
  --port N        The page's port. By default 4747, or any free one if that is taken
  --players N     How many play. You have the first seat, and bots have the others
  --level NAME    Which of the rulebook's bots
  --options JSON  The rulebook's options, such as '{"goal":50}'
  --seed N        For the same dice and deals again`;

export type Flags = ReturnType<typeof readFlags>;

const numberIn = (typed: string) => (/^\d+$/.test(typed) ? Number(typed) : typed);

export function readFlags(args: readonly string[]) {
  const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;
  const { values, positionals } = parseArgs({
    args: [...args],
    allowPositionals: true,
    options: {
      ...{ help: flag, terminal: flag, share: flag },
      ...{ port: text, players: text, level: text, options: text, seed: text },
    },
  });
  if (!values.help && positionals.length !== 1) throw new Error("Name one file.");
  if (values.terminal && values.share) throw new Error("Choose --terminal or --share, not both.");
  const whole = (name: "port" | "seed", max: number) =>
    values[name] === undefined
      ? undefined
      : checkInteger(numberIn(values[name]), `--${name}`, 0, max);
  let options: unknown;
  try {
    options = values.options === undefined ? undefined : JSON.parse(values.options);
  } catch {
    throw new Error(`--options must be JSON, such as '{"goal":50}', not ${values.options}.`);
  }
  const [port, seed] = [whole("port", 65_535), whole("seed", 2 ** 32)];
  return { ...values, file: positionals[0], port, seed, options };
}

/** The first game. The flags that depend on the rules are checked here. */
export function seatingFor(flags: Flags, { counts, levels, defaultBot }: About): Seating {
  const fewest = counts.find((count) => count > 1) ?? counts[0];
  const count = checkChoice(numberIn(flags.players ?? `${fewest}`), "--players", counts);
  const level = checkChoice(flags.level ?? defaultBot, "--level", levels);
  const players = range(count).map((seat) => (seat === 0 ? null : level));
  return { players, options: flags.options, seed: flags.seed ?? newSeed(), chanceByHand: false };
}
