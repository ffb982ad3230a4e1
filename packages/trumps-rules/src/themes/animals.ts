import { deepFreeze } from "game-rules-core/kit";
import type { Theme } from "../theme.js";

/**
 * Twenty-four real mammals. In "Wait for a baby", the lower value wins.
 *
 * The figures are from [AnAge](https://genomics.senescence.info/species/), a database of the Human
 * Ageing Genomic Resources (Tacutu and others, Nucleic Acids Research 46, 2018), under
 * [CC BY 3.0](https://creativecommons.org/licenses/by/3.0/): show `about` wherever you show the cards.
 * They are its adult weight, maximum longevity, litter size and gestation, rounded to whole numbers,
 * or to a tenth for weights under 10 kg. Some names are shortened.
 */
export const animals: Theme = /* @__PURE__ */ deepFreeze({
  name: "Animals",
  about:
    "Figures rounded from AnAge, a database of the Human Ageing Genomic Resources (https://genomics.senescence.info/species/), under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/).",
  categories: [
    { name: "Weight", unit: "kg" },
    { name: "Oldest age", unit: "years" },
    { name: "Babies at once" },
    { name: "Wait for a baby", unit: "days", better: "lower" },
  ],
  cards: [
    { name: "African Elephant", values: [4800, 65, 1, 670] }, // Loxodonta africana
    { name: "Arctic Fox", values: [5.2, 16, 9, 52] }, // Vulpes lagopus
    { name: "Cheetah", values: [54, 21, 3, 88] }, // Acinonyx jubatus
    { name: "Chimpanzee", values: [45, 59, 1, 229] }, // Pan troglodytes
    { name: "Cottontail Rabbit", values: [1.2, 10, 5, 30] }, // Sylvilagus floridanus
    { name: "Four-toed Hedgehog", values: [0.5, 11, 6, 35] }, // Atelerix albiventris
    { name: "Giant Panda", values: [118, 37, 2, 48] }, // Ailuropoda melanoleuca
    { name: "Giraffe", values: [800, 40, 1, 457] }, // Giraffa camelopardalis
    { name: "Gorilla", values: [140, 60, 1, 256] }, // Gorilla gorilla
    { name: "Grey Wolf", values: [27, 21, 6, 62] }, // Canis lupus
    { name: "Hippo", values: [3750, 61, 1, 234] }, // Hippopotamus amphibius
    { name: "Koala", values: [9.3, 22, 1, 31] }, // Phascolarctos cinereus
    { name: "Lion", values: [175, 27, 3, 109] }, // Panthera leo
    { name: "Meerkat", values: [0.8, 21, 4, 77] }, // Suricata suricatta
    { name: "Polar Bear", values: [475, 44, 2, 65] }, // Ursus maritimus
    { name: "Raccoon", values: [6, 21, 4, 63] }, // Procyon lotor
    { name: "Red Panda", values: [4.3, 19, 2, 116] }, // Ailurus fulgens
    { name: "Reindeer", values: [101, 22, 1, 228] }, // Rangifer tarandus
    { name: "Sugar Glider", values: [0.1, 18, 2, 16] }, // Petaurus breviceps
    { name: "Tiger", values: [120, 26, 3, 105] }, // Panthera tigris
    { name: "Two-toed Sloth", values: [6.3, 37, 1, 279] }, // Choloepus didactylus
    { name: "White Rhino", values: [2175, 45, 1, 515] }, // Ceratotherium simum
    { name: "Wild Boar", values: [130, 27, 7, 115] }, // Sus scrofa
    { name: "Zebra", values: [384, 31, 1, 406] }, // Equus grevyi
  ],
});
