import { pictureFinder } from "drawings/trumps";

/** The address of a card's picture, which may be a file of `themes/images`. */
export const pictureAddress = pictureFinder(
  import.meta.glob<string>("./**/*.{svg,png,jpg,jpeg,webp,gif,avif}", {
    base: "../../themes/images",
    query: "?url",
    import: "default",
    eager: true,
  }),
);
