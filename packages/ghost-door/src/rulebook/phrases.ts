/** The wording of a narration: a sentence for each kind of event. An empty one is left out. */
export interface GhostDoorPhrases {
  /** The player opens a door. */
  opened(player: string, door: number): string;
  /** The ghosts take their places. */
  haunted(doors: readonly number[]): string;
  /** The door was safe. `score` includes the new `points`. */
  scored(player: string, points: number, score: number): string;
  /** A ghost was behind the door. */
  caught(player: string, score: number): string;
  /** The player stops. */
  resigned(player: string, score: number): string;
}

const inPoints = (count: number) => `${count} ${count === 1 ? "point" : "points"}`;

export const english: GhostDoorPhrases = {
  opened: (player, door) => `${player} opens door ${door}.`,
  haunted: (doors) =>
    doors.length === 1
      ? `The ghost is behind door ${doors[0]}.`
      : `The ghosts are behind doors ${doors.slice(0, -1).join(", ")} and ${doors.at(-1)}.`,
  scored: (player, points, score) => `${player} earns ${inPoints(points)}, and has ${score}.`,
  caught: (player, score) => `${player} is caught, with ${inPoints(score)}.`,
  resigned: (player, score) => `${player} stops, with ${inPoints(score)}.`,
};
