import type { Card, Theme } from "trumps-rules";

const shipped = import.meta.glob<string>("./**/*.svg", {
  base: "../../images",
  query: "?url",
  import: "default",
  eager: true,
});

const slug = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");

/**
 * Finds the address of a card's picture: a `data:` image, or a shipped one. A theme's text is only
 * ever looked up, never fetched, so it cannot reach another host.
 */
export function pictureFinder() {
  return (theme: Theme, { name, image }: Card): string | undefined => {
    if (image?.startsWith("data:image/")) return image;
    return shipped[`./${image ?? `${slug(theme.name)}/${slug(name)}.svg`}`];
  };
}
