import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join, sep } from "node:path";
import type { Result } from "trumps-rules";
import type { DeckFile } from "trumps-rules/decks";
import type { Plugin } from "vite";
import { parseSettings, settingsNotes } from "./settings.js";
import { readThemeFolder, type Contents } from "./theme-folder.js";

const MODULE = "virtual:theme-folder";

/** Reads what the site's owner edits: the themes folder and settings.json. */
export function readSite(root: string): Result<Contents, string> {
  let data: unknown;
  try {
    data = JSON.parse(new TextDecoder().decode(readFileSync(join(root, "settings.json"))));
  } catch (error) {
    return { ok: false, error: `settings.json: ${(error as Error).message}` };
  }
  const settings = parseSettings(data);
  if (!settings.ok) return settings;

  const themes = join(root, "themes");
  const folder = readThemeFolder({
    files: listFiles(themes).map((name) => ({ name, bytes: readFileSync(join(themes, name)) })),
    options: settings.value.decks,
    shippedPictures: listFiles(join(root, "node_modules/drawings/images")),
  });
  if (folder.ok) folder.value.notes.push(...settingsNotes(settings.value));
  return folder;
}

const listFiles = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();

/** By its content, since a file's own name may hold `#`, `?` or `%`. */
function addressOf({ name, bytes }: DeckFile): string {
  const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 16);
  return `pictures/${hash}${extname(name).toLowerCase().replace(".jfif", ".jpg")}`;
}

/** A Vite plugin that gives the page the folder's themes and pictures. */
export function themeFolder({ themes, pictures }: Contents): Plugin {
  return {
    name: "theme-folder",
    resolveId: (id) => (id === MODULE ? `\0${id}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const addresses = pictures.map((file) => [file.name, addressOf(file)]);
      return `export const themes = ${JSON.stringify(themes)}, pictures = ${JSON.stringify(addresses)};`;
    },
    generateBundle() {
      const byAddress = new Map(pictures.map((file) => [addressOf(file), file.bytes]));
      for (const [fileName, source] of byAddress)
        this.emitFile({ type: "asset", fileName, source });
    },
  };
}
