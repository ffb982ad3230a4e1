// Saving, loading and undoing. They work alike in every game.
import {
  createGoose,
  loadGooseMatch,
  play,
  saveMatch,
  startMatch,
  undo,
  unwrap,
  viewOf,
  type GooseGame,
  type Match,
} from "goose-rules";

const roll = (match: Match<GooseGame>) =>
  unwrap(play(match, viewOf(match, "spectator").mover, { type: "roll" }));

function show(label: string, match: Match<GooseGame>) {
  const squares = viewOf(match, "spectator").positions.join(" and ");
  console.log(`${label.padEnd(18)} on ${squares}, revision ${match.revision}`);
}

const match = roll(roll(startMatch(createGoose({ players: ["Ann", "Bo"] }), { seed: 7 })));
show("Saved", match);

// A saved match is JSON. It holds every secret and the seed, so keep it from the players.
const text = JSON.stringify(saveMatch(match));
const loaded = unwrap(loadGooseMatch(JSON.parse(text)));
show("Loaded", loaded);

// A match never changes, so the original is still there. Both go on with the same dice.
show("Original, played", roll(match));
show("Loaded, played", roll(loaded));

// Undoing does not throw the dice afresh. The revision only rises, so a stale move is noticed.
const undone = unwrap(undo(roll(loaded)));
show("Undone", undone);
show("Played again", roll(undone));

// Loading replays every action, so it refuses a game that the rules could not have produced.
const forged = loadGooseMatch(JSON.parse(text.replace(/"dice":\[\d/, '"dice":[9')));
if (!forged.ok) console.log(`Forged: ${forged.error.message}`);
