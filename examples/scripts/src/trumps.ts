// A whole game of Trumps for three, cut short after twelve showdowns.
import { defaultComputer, eventsSince, play, startMatch, unwrap, viewOf } from "trumps-rules";
import { trumps } from "trumps-rules/rulebook";

const names = ["Ann", "Bo", "Cy"];
const setup = unwrap(trumps.setupFor(names, { theme: "animals", rules: { maxRounds: 12 } }));
let match = startMatch(trumps.create(setup), { seed: 1 });

while (match.turn.kind === "players") {
  const [seat] = match.turn.seats;
  match = unwrap(play(match, seat, defaultComputer(viewOf(match, seat))));
}

console.log(trumps.narrate(eventsSince(match, 0, "spectator"), { setup, names }).join("\n"));

const { pileSizes } = viewOf(match, "spectator");
console.log(`Cards held: ${names.map((name, seat) => `${name} ${pileSizes[seat]}`).join(", ")}.`);
