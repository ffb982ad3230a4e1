import { serveBots } from "game-rules-rooms/workers";
import { Random } from "nullables";
import { rulebooks } from "./games/game-room.js";

serveBots({ rulebooks, random: Random.create() });
