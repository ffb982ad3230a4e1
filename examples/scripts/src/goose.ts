// A whole game of Goose. The seed throws the dice, so every run tells the same story.
import {
  boards,
  createGoose,
  eventsSince,
  narrate,
  plainEnglish,
  play,
  startMatch,
  unwrap,
} from "goose-rules";

const players = ["Ann", "Bo", "Cy"];
let match = startMatch(createGoose({ players, board: boards.traditional }), { seed: 3 });

while (match.turn.kind === "players") {
  const { revision } = match;
  match = unwrap(play(match, match.turn.seats[0], { type: "roll" }));
  console.log(narrate(eventsSince(match, revision, "spectator"), players, plainEnglish));
}
