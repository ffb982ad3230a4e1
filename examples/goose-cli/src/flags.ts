import { parseArgs } from "node:util";
import { ExitError } from "./exit-error";

const OPTIONS = {
  config: { type: "string" },
  board: { type: "string" },
  places: { type: "boolean" },
  plain: { type: "boolean" },
  seed: { type: "string" },
  help: { type: "boolean", short: "h" },
} as const;

export function parseFlags(args: string[]) {
  try {
    const { values } = parseArgs({ args, options: OPTIONS });
    if (values.config === "") throw new Error("--config needs the name of a file");
    if (values.board === "") throw new Error("--board needs the name of a board or of a file");
    if (values.board && values.config) throw new Error("give --board or --config, not both");
    return { ...values, seed: values.seed === undefined ? undefined : parseSeed(values.seed) };
  } catch (error) {
    throw new ExitError(`${(error as Error).message.replaceAll("\n", " ")} (see --help)`, 2);
  }
}

function parseSeed(text: string): number {
  if (/^-?\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new Error(`--seed must be a whole number below 2^53, not "${text}"`);
}
