export { CardBack, CardFace, LowestWins, SpecialMark } from "./card.js";
export { formatNumber, formatValue } from "./format-number.js";
export { Icon } from "./icon.js";
export { initialsOf } from "./initials.js";
export { Picture, PictureFinder } from "./picture.js";
export { pictureFinder } from "./pictures.js";
