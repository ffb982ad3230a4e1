import type { Card, Theme } from "trumps-rules";

type Named = Pick<Card, "name" | "image">;

export const DECK_ENDINGS = [".csv", ".tsv", ".txt", ".xlsx", ".json"];
export const PICTURE_ENDING = /\.(svg|png|jpe?g|jfif|webp|gif|avif|bmp)$/i;

/** Without its case, its Latin accents and its punctuation: "Hoppy Jr." is `hoppy-jr`. */
export const slug = (name: string) =>
  name
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .match(/[\p{L}\p{M}\p{N}\p{Extended_Pictographic}]+/gu)
    ?.join("-") ?? name;

const tidyPath = (path: string) =>
  path
    .normalize()
    .replaceAll("\\", "/")
    .replace(/^(\.?\/)*(themes\/)?(images\/)?/i, "");

const loosePath = (path: string) =>
  tidyPath(path)
    .replace(/\.[a-z]\w{2,3}$/i, "")
    .split("/")
    .map(slug)
    .join("/");

const looseName = (path: string) => loosePath(path).replace(/.*\//, "");

export const isEmbedded = (image: string | undefined): image is `data:image/${string}` =>
  image?.startsWith("data:image/") === true;

/**
 * Returns the function that finds a card's picture among these files: the one that it names, however
 * that is spelt, or else `theme-name/card-name`.
 */
export function pictureMatcher(paths: readonly string[]) {
  const byPath = new Map(paths.map((path) => [tidyPath(path), path]));
  const byLoosePath = new Map(paths.map((path) => [loosePath(path), path]));
  // A name that several folders have says nothing.
  const byName = new Map<string, string | undefined>();
  for (const path of paths)
    byName.set(looseName(path), byName.has(looseName(path)) ? undefined : path);

  return (theme: Pick<Theme, "name">, { name, image }: Named): string | undefined => {
    if (isEmbedded(image)) return undefined;
    const inThemeFolder = (file: string) => byLoosePath.get(`${slug(theme.name)}/${file}`);
    if (image === undefined) return inThemeFolder(slug(name));
    return (
      byPath.get(tidyPath(image)) ??
      byLoosePath.get(loosePath(image)) ??
      inThemeFolder(looseName(image)) ??
      byName.get(looseName(image)) ??
      inThemeFolder(slug(name))
    );
  };
}

/** For each file, the cards that name it or are named like it. */
export function cardsNamedLike<Owner extends Named>(
  theme: { name: string; cards: readonly Owner[] },
  fileNames: readonly string[],
): Owner[][] {
  const paths = fileNames.map((name) => `${slug(theme.name)}/${name}`);
  const find = pictureMatcher(paths);
  const found = theme.cards.map((card) =>
    find(theme, isEmbedded(card.image) ? { ...card, image: undefined } : card),
  );
  return paths.map((path) => theme.cards.filter((_, card) => found[card] === path));
}
