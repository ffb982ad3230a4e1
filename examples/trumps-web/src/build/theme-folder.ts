import { extname } from "node:path";
import type { Result, Theme } from "trumps-rules";
import { parseDeckFile, type DeckFile, type DeckFileOptions } from "trumps-rules/decks";
import * as shippedThemes from "trumps-rules/themes";
import { DECK_ENDINGS, isEmbedded, PICTURE_ENDING, pictureMatcher } from "../file-names.js";

export interface Folder {
  /** Each is named by its path in the folder, with forward slashes. */
  readonly files: readonly DeckFile[];
  /** How to read a deck, by its path. */
  readonly options?: Readonly<Record<string, DeckFileOptions>> | undefined;
  /** The paths of the pictures that come with the game, which a deck may name too. */
  readonly shippedPictures?: readonly string[];
}

export interface Contents {
  readonly themes: [string, Theme][];
  readonly pictures: DeckFile[];
  /** A line for each guess made, each picture not found and each file not used. */
  readonly notes: string[];
}

/** What systems and editors leave in folders. */
const LITTER = /(^|\/)(\.|~\$|thumbs\.db$|desktop\.ini$)/i;

const USE_OPTIONS = 'Options for it go under "decks" in settings.json.';

/** Reads the themes folder. A faulty deck is an error of one line, so that it never reaches a player. */
export function readThemeFolder(folder: Folder): Result<Contents, string> {
  const { files, options = {}, shippedPictures = [] } = folder;
  const contents: Contents = { themes: [], pictures: [], notes: [] };
  const note = (path: string, text: string) => contents.notes.push(`themes/${path}: ${text}`);

  for (const file of files.filter(({ name }) => !LITTER.test(name))) {
    const ending = extname(file.name).toLowerCase();
    if (PICTURE_ENDING.test(ending)) contents.pictures.push(file);
    else if (!DECK_ENDINGS.includes(ending)) {
      note(
        file.name,
        "Not used. Save a deck as CSV, xlsx or JSON, and a picture as JPEG, PNG or SVG.",
      );
    } else if (file.name.includes("/")) {
      note(file.name, "Not used. A deck goes in the themes folder itself.");
    } else {
      const deck = parseDeckFile(file, options[file.name]);
      if (deck.ok && deck.value.theme.cards.length < 2) {
        note(file.name, "Not used. There is only one card, and a game needs at least two.");
      } else if (deck.ok) {
        contents.themes.push([file.name, deck.value.theme]);
        for (const text of deck.value.notes) note(file.name, text);
      } else if (ending === ".txt" && deck.error.line === undefined) {
        // It may be the owner's notes, and no deck at all.
        note(file.name, `Not used. ${deck.error.message}`);
      } else {
        const { code, gaps, detail } = deck.error;
        const cause = detail ? ` (${detail})` : "";
        const hint =
          gaps || ["not-unicode", "ambiguous-number"].includes(code) ? ` ${USE_OPTIONS}` : "";
        return { ok: false, error: `themes/${file.name}: ${deck.error.message}${cause}${hint}` };
      }
    }
  }

  const unused = new Set(contents.pictures.map(({ name }) => name));
  const find = pictureMatcher([...unused]);
  for (const [path, theme] of [...contents.themes, ...Object.entries(shippedThemes)]) {
    for (const card of theme.cards) {
      const { name, image } = card;
      const found = find(theme, card);
      if (found) unused.delete(found);
      else if (
        image &&
        !isEmbedded(image) &&
        !shippedPictures.includes(image) &&
        !(path in shippedThemes)
      ) {
        note(
          path,
          `The card ${JSON.stringify(name)} names the picture ${JSON.stringify(image)}, which is not in themes/images.`,
        );
      }
    }
  }
  for (const path of unused) note(path, "No card has this picture.");
  for (const path of Object.keys(options)) {
    if (!files.some(({ name }) => name === path))
      note(path, "settings.json names it, but it is not there.");
  }
  return { ok: true, value: contents };
}
