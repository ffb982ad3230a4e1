// What a viewer may not know, written from the rules: all of another's fleet but the answers that it
// gave to the shots, and how it was deployed: in what order, and with what changes of mind.
import { cellsOf, everyPlace, mayPlace } from "./oracle.js";

const key = ({ x, y }) => `${x},${y}`;
const shuffled = (items, random) =>
  items
    .map((item) => [random.int(0, 1e9), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

/** What a ship's owner has to say about it, as [target, answer]. Any other target is a miss. */
function answersOf({ sinking }, ship, targets) {
  const cells = cellsOf(ship).map(key);
  const sank = `sank ${{ squares: [ship.name, cells], name: ship.name, anonymous: "" }[sinking]}`;
  return targets
    .filter((target) => cells.includes(target))
    .map((target, earlier) => [target, earlier + 1 < ship.length ? "hit" : sank]);
}

/** Any fleet that gives these answers. It is told nothing else of the true one. */
function fleetThatAnswers(rules, targets, answers, random) {
  const places = rules.fleet
    .flatMap(({ name, length }) => everyPlace(rules, length).map((place) => ({ name, ...place })))
    .filter((ship) => mayPlace(rules, [], ship))
    .map((ship) => ({ ship, said: new Map(answersOf(rules, ship, targets)) }))
    .filter(({ said }) => [...said].every(([target, answer]) => answers.get(target) === answer));
  let steps;

  function search(names, hits, open) {
    if (names.length === 0) return hits.length === 0 ? [] : undefined;
    // Branch on the hit or the ship that has the fewest places left.
    const [options] = [
      ...hits.map((hit) => open.filter(({ said }) => said.has(hit))),
      ...[...new Set(names)].map((name) => open.filter(({ ship }) => ship.name === name)),
    ].sort((a, b) => a.length - b.length);
    for (const { ship, said } of shuffled(options, random)) {
      if (steps-- <= 0) return undefined;
      const left = names.toSpliced(names.indexOf(ship.name), 1);
      const rest = search(
        left,
        hits.filter((hit) => !said.has(hit)),
        open.filter((other) => left.includes(other.ship.name) && apart(rules, ship, other.ship)),
      );
      if (rest) return [ship, ...rest];
    }
  }

  const names = rules.fleet.flatMap(({ name, count }) => Array(count).fill(name));
  for (let budget = 2 * names.length; ; budget *= 1.5) {
    steps = budget;
    const fleet = search(names, [...answers.keys()], places);
    if (fleet) return fleet;
  }
}

/** Most ships are too far apart to need checking square by square. */
const apart = (rules, a, b) =>
  ["x", "y"].some(
    (axis) => a.at[axis] - b.at[axis] > b.length || b.at[axis] - a.at[axis] > a.length,
  ) || mayPlace(rules, [a], b);

export function redrawFleets({ game, history, viewer, random }) {
  const rules = game.setup;
  const size = rules.fleet.reduce((sum, { count }) => sum + count, 0);
  const by = (seat, type) =>
    history.filter(({ actor, action }) => actor === seat && action.type === type);
  const seats = [0, 1].map((seat) => {
    const lastClear = history.lastIndexOf(by(seat, "clear").at(-1));
    const deploys = by(seat, "deploy").filter((move) => history.indexOf(move) > lastClear);
    const ships = deploys.flatMap(({ action }) => action.ships);
    const targets = by(1 - seat, "fire").map(({ action }) => key(action.at));
    const answers = new Map(ships.flatMap((ship) => answersOf(rules, ship, targets)));
    const complete = ships.length === size;
    const sunk = complete && answers.size === ships.flatMap(cellsOf).length;
    const lost = sunk || by(seat, "resign").length > 0;
    return { last: deploys.at(-1), complete, targets, answers, lost };
  });
  // The end of a game shows both fleets.
  if (seats.some(({ lost }) => lost)) return history;

  return history.flatMap((move) => {
    const { actor, action } = move;
    if (actor === viewer || !["deploy", "clear"].includes(action.type)) return [move];
    const { last, complete, targets, answers } = seats[actor];
    if (move !== last) return [];
    const fleet = shuffled(fleetThatAnswers(rules, targets, answers, random), random);
    // Only that a fleet is complete is public, not how far an incomplete one has got.
    const ships = complete ? fleet : fleet.slice(0, random.int(1, size - 1));
    return [{ actor, action: { type: "deploy", ships } }];
  });
}
