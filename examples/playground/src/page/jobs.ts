import { heat } from "./battleship/driver.js";
import { refine, solve } from "./goose/driver.js";

/** The work that would freeze the page. Each takes plain data, and a way to report progress. */
export const jobs = { solve, refine, heat };

export type Job = keyof typeof jobs;
export type Input<J extends Job> = Parameters<(typeof jobs)[J]>[0];

export interface Request {
  readonly job: Job;
  readonly input: unknown;
}

/** A job has a value, has failed, or is still going. */
export interface Status<J extends Job = Job> {
  readonly value?: ReturnType<(typeof jobs)[J]>;
  readonly failure?: string;
  readonly progress?: number;
}
