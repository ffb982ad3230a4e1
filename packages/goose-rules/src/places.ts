// How a game ends, and who comes where. Finishers take the places from the first down, and those who
// resign from the last up.
import type { Course } from "./course.js";
import type { GooseEvent, Placed } from "./events.js";
import type { GooseEnding, GooseState, Race } from "./state.js";

export const nextPlace = ({ goal }: Course, { positions }: Race) =>
  positions.filter((at) => at === goal).length + 1;

/** Ends the game. Those who have no place yet share the next. */
export function endGame(
  course: Course,
  race: Race,
  cause: Extract<Placed["cause"], "last" | "stuck">,
  events: GooseEvent[],
): GooseState {
  const { seat, positions, owed } = race;
  const place = nextPlace(course, race);
  const places = race.places.map((taken) => taken ?? place);
  const reason: GooseEnding = place > 1 ? "goal" : cause === "stuck" ? cause : "resignation";
  if (reason === "stuck") events.push({ type: "drawn" });
  race.places.forEach((taken, seat) => {
    if (taken || reason === "stuck") return;
    if (place === 1) events.push({ type: "won", seat });
    else if (course.playsOn) events.push({ type: "placed", seat, place, cause });
  });
  // Somebody who plays alone and resigns has the first place, but has not won.
  const winner = places.findIndex((taken, seat) => taken === 1 && positions[seat] >= 0);
  const winners = reason === "stuck" || winner < 0 ? [] : [winner];
  return { turn: { kind: "over", winners, reason }, seat, positions, owed, places };
}
