// Events carry no wording, so another language is one object of phrases.
import {
  boards,
  createGoose,
  eventsSince,
  narrate,
  playBots,
  seededRandom,
  startMatch,
  type Phrases,
  type SpecialSquare,
} from "goose-rules";

const places: Record<string, string> = {
  goose: "l'oca",
  inn: "la locanda",
  "The Bridge": "il ponte",
  "The Well": "il pozzo",
  "The Maze": "il labirinto",
  "The Prison": "la prigione",
  Death: "la morte",
};
const place = ({ kind, name }: SpecialSquare) => places[name ?? kind];

const italian: Phrases = {
  square: (number, special) => (special ? `${number} (${place(special)})` : `${number}`),
  rolled: (player, dice) => `${player} tira ${dice.join(" e ")}.`,
  moved: ({ from, to }) => `Va dalla casella ${from} alla ${to}.`,
  movedAgain: ({ to }) => `Prosegue fino alla ${to}.`,
  bounced: ({ to }) => `Rimbalza e torna alla ${to}.`,
  jumped: ({ to }) => `Salta alla ${to}.`,
  pranked: ({ player, to }, by) => `${by} rimanda ${player} alla ${to}.`,
  blocked: ({ to }, by) => `Lì c'è già ${by}, quindi torna alla ${to}.`,
  overshot: (_, at) => `Il tiro è troppo alto: resta alla ${at}.`,
  skipped: (player, cause) => `${player} salta un turno (${place(cause)}).`,
  won: (player) => `${player} vince!`,
  opened: ({ to }) => `Con questo tiro, dalla partenza va dritto alla ${to}.`,
  drawn: () => "Nessuno può più arrivare: è un pareggio.",
};

const players = ["Anna", "Bruno"];
const roll = () => ({ type: "roll" }) as const;
const start = startMatch(createGoose({ players, board: boards.traditional }), { seed: 3 });
const match = playBots(start, [roll, roll], seededRandom(1));
console.log(narrate(eventsSince(match, 0, "spectator"), players, italian));
