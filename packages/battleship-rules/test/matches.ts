import {
  createBattleship,
  legalActionsOf,
  parseSquare,
  play,
  startMatch,
  unwrap,
} from "../src/index.js";

export const square = (text) => unwrap(parseSquare(text));
export const across = (text, length) => ({ at: square(text), length, direction: "across" });
export const down = (text, length) => ({ at: square(text), length, direction: "down" });
export const deploy = (...ships) => ({ type: "deploy", ships });
export const fireAt = (text) => ({ type: "fire", at: square(text) });

export const small = {
  width: 5,
  height: 4,
  fleet: [
    { name: "Cruiser", length: 3, count: 1 },
    { name: "Boat", length: 2, count: 1 },
  ],
  touching: "none",
  shots: "until-miss",
  sinking: "squares",
};

/** Both sides have a Cruiser on A1 to C1 and a Boat on E3 and E4. Seat 0 starts, and the shots are fired. */
export function battle(changes, ...targets) {
  const fleet = deploy(across("A1", 3), down("E3", 2));
  let match = unwrap(
    play(startMatch(createBattleship({ ...small, ...changes }), "manual"), 1, fleet),
  );
  match = unwrap(play(match, 0, fleet, { outcome: { type: "toss", first: 0 } }));
  for (const target of targets) match = unwrap(play(match, match.turn.seats[0], fireAt(target)));
  return match;
}

export function fireAtRandom(match, random, shots = Infinity) {
  for (; shots > 0 && match.turn.kind === "players"; shots--) {
    const [seat] = match.turn.seats;
    const actions = legalActionsOf(match, seat);
    match = unwrap(play(match, seat, actions[random.int(0, actions.length - 1)]));
  }
  return match;
}

/** Nine ships of the standard fleet that leave no room for the last submarine. */
export const crowded = ["B2", "B5", "B8", "H2", "H5", "H8", "A10", "D10", "G10"].map((at, index) =>
  across(at, [5, 4, 4, 3, 3, 3, 2, 2, 2][index]),
);
