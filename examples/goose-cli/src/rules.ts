import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { boards, parseGooseBoard, parseGooseConfig, unwrap, type GooseConfig } from "goose-rules";
import { FileSystemError, type FileSystem } from "nullables/node";
import { ExitError } from "./exit-error";

const MAX_BYTES = 2 ** 20;

export const BOARD_NAMES = Object.keys(boards).join(", ");

/** The board and the fewest players, from `--board`, from `--config`, or else the kata's. */
export async function readRules(
  files: FileSystem,
  { board, config }: { readonly board?: string; readonly config?: string },
): Promise<GooseConfig> {
  if (config !== undefined) return readConfig(files, config);
  const kata = unwrap(parseGooseConfig({}));
  return board === undefined ? kata : { ...kata, board: await readBoard(files, board) };
}

async function readConfig(files: FileSystem, path: string) {
  const document = await readJson(files, path);
  const config = parseGooseConfig(document);
  if (config.ok) return config.value;
  const isBoard = parseGooseBoard(document).ok;
  throw new ExitError(
    `${path}: ${isBoard ? "this is a board, so use --board" : config.error.message}`,
  );
}

async function readBoard(files: FileSystem, nameOrPath: string) {
  const typed = nameOrPath.toLowerCase().replace(/[-_ ]/g, "");
  const shipped = Object.entries(boards).find(([name]) => name.toLowerCase() === typed);
  if (shipped) return shipped[1];

  const document = await readJson(files, nameOrPath).catch((error: unknown) => {
    if (!(error instanceof FileSystemError && error.code === "not-found")) throw error;
    throw new ExitError(`${nameOrPath}: no such file, and the shipped boards are ${BOARD_NAMES}`);
  });
  const board = parseGooseBoard(document);
  if (board.ok) return board.value;
  const isConfig = parseGooseConfig(document).ok && board.error.field !== "goal";
  const cause = isConfig ? "this is a configuration, so use --config" : board.error.message;
  throw new ExitError(`${nameOrPath}: ${cause}`);
}

async function readJson(files: FileSystem, path: string): Promise<unknown> {
  // The web's standard decoding: UTF-8, or the UTF-16 that Windows announces with a byte-order mark.
  const text = legacyHookDecode(await files.readBytes(path, { maxBytes: MAX_BYTES }), "utf-8");
  if (text.trim() === "") throw new ExitError(`${path}: the file is empty`);
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as SyntaxError).message.replace(/\s+/g, " ");
    throw new ExitError(`${path}: the file is not JSON: ${cause}`);
  }
}
