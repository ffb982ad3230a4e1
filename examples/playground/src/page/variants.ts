/** What can be chosen, with what to call it and how it differs from the rest. */
export const BOARDS = {
  traditional: {
    name: "Traditional",
    about:
      "Land exactly on 63: a throw that is too high bounces back. A goose repeats the move, so from the start a 9 would fly all the way; instead, 4 and 5 goes to 53, and 3 and 6 to 26. The bridge leads to 12, the maze to 30 and death to 0. The inn costs a turn. The well and the prison hold you while you are there alone, and if everybody is held it is a draw. Any other square that is taken sends you back to where you were.",
  },
  kata: {
    name: "Kata",
    about:
      "Land exactly on 63: a throw that is too high bounces back. A goose repeats the move, and the bridge leads to 12. Land on someone, and they go to where you came from. There are no draws.",
  },
  snakesAndLadders: {
    name: "Snakes and Ladders",
    about:
      "Throw one die. Climb a ladder from its foot, and slide down a snake from its head. Land exactly on 100: a throw that is too high leaves you where you are. Tokens never affect each other, so the chances are exact for any number of players.",
  },
};

export const PLAYERS = {
  "2": { name: "Two" },
  "3": { name: "Three" },
  "4": { name: "Four" },
  "5": { name: "Five" },
  "6": { name: "Six" },
};

export const FINISHES = {
  first: { name: "The win" },
  all: { name: "Every place" },
};

export const RULES = {
  classic: {
    name: "Classic",
    about: "Five ships, which may touch. One shot a turn. A sinking tells only the ship's name.",
  },
  standard: {
    name: "Standard",
    about:
      "Ten ships of 2 to 5 squares, which never touch. Fire until you miss. A sunk ship is shown.",
  },
  russian: {
    name: "Russian",
    about: "As Standard, but the ten ships have 1 to 4 squares.",
  },
  salvo: {
    name: "Salvo",
    about: "As Classic, but a turn has a shot for each of your ships afloat.",
  },
  anonymous: {
    name: "Anonymous",
    about: "As Classic, but a sinking tells only that some ship went down.",
  },
};

export const BOTS = {
  random: { name: "Random", about: "Fires anywhere." },
  hunter: { name: "Hunter", about: "Searches until it hits, then finishes that ship off." },
  expert: { name: "Expert", about: "Fires where its own heat map is hottest." },
};
