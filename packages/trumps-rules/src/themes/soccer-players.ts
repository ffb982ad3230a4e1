import { deepFreeze } from "game-rules-core/kit";
import type { Theme } from "../theme.js";

/** Twenty-four soccer players. **All of them, and all of their figures, are invented.** */
export const soccerPlayers: Theme = /* @__PURE__ */ deepFreeze({
  name: "Soccer Players",
  about: "All of these players, and all of their figures, are invented.",
  categories: [
    { name: "Height", unit: "cm" },
    { name: "Appearances" },
    { name: "Goals" },
    { name: "Honours" },
  ],
  cards: [
    { name: "Ada Quill", values: [186, 412, 38, 9] },
    { name: "Bo Tindlewick", values: [171, 538, 204, 6] },
    { name: "Cleo Marzipan", values: [164, 297, 251, 11] },
    { name: "Dex Hollowpine", values: [198, 621, 2, 7] },
    { name: "Esme Fandango", values: [169, 183, 142, 3] },
    { name: "Finn Puddlefoot", values: [177, 704, 61, 4] },
    { name: "Gus Thunderby", values: [193, 356, 173, 2] },
    { name: "Hana Skylark", values: [160, 489, 96, 18] },
    { name: "Ivo Brambleton", values: [183, 94, 47, 1] },
    { name: "Juno Pepperpot", values: [174, 566, 318, 14] },
    { name: "Kit Wintergreen", values: [180, 248, 15, 16] },
    { name: "Lola Zigzag", values: [158, 371, 226, 5] },
    { name: "Milo Cobbleworth", values: [190, 663, 29, 12] },
    { name: "Nia Starling-Fox", values: [176, 445, 287, 8] },
    { name: "Otto Longshanks", values: [203, 152, 11, 0] },
    { name: "Pia Tumbledown", values: [166, 752, 83, 10] },
    { name: "Quin Applejack", values: [188, 209, 119, 13] },
    { name: "Rex Mossbanks", values: [195, 507, 0, 21] },
    { name: "Suki Moonbeam", values: [162, 128, 108, 15] },
    { name: "Teo Firecracker", values: [179, 324, 264, 3] },
    { name: "Uma Dandelion", values: [184, 590, 54, 19] },
    { name: "Vic Rumbleford", values: [191, 275, 72, 5] },
    { name: "Wren Hopscotch", values: [172, 681, 157, 2] },
    { name: "Zak Nettlebee", values: [181, 398, 189, 17] },
  ],
});
