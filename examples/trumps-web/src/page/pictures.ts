import { pictureFinder } from "drawings/trumps";
import type { Card, Theme } from "trumps-rules";
import { pictures } from "virtual:theme-folder";
import { pictureMatcher } from "../file-names.js";

const addresses = new Map(pictures);
const inFolder = pictureMatcher([...addresses.keys()]);
const shipped = pictureFinder();

/** The address of a card's picture: a file of the themes folder, a `data:` image or a shipped one. */
export const pictureAddress = (theme: Theme, card: Card) =>
  addresses.get(inFolder(theme, card) ?? "") ?? shipped(theme, card);
