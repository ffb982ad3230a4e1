// A child process, in which bots think without holding anybody up.
import { serveBots } from "game-rules-rooms/workers";
import { Random } from "nullables/node";
import { rulebooks } from "./rulebooks.js";

serveBots({ rulebooks, random: Random.create() });
