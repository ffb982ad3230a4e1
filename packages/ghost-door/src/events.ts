/** Something that happened in Ghost Door. None of it is secret. */
export type GhostDoorEvent =
  | {
      /** The player opened a door. */
      readonly type: "opened";
      /** Which one. */
      readonly door: number;
    }
  | {
      /** The ghosts took their places. */
      readonly type: "haunted";
      /** Where they are. */
      readonly doors: readonly number[];
    }
  | {
      /** The door was safe. */
      readonly type: "scored";
      /** What it earned. */
      readonly points: number;
      /** The score with those points. */
      readonly score: number;
    }
  | {
      /** A ghost was behind the door, and the game is over. */
      readonly type: "caught";
      /** The final score. */
      readonly score: number;
    }
  | {
      /** The player stopped, and the game is over. */
      readonly type: "resigned";
      /** The final score. */
      readonly score: number;
    };
