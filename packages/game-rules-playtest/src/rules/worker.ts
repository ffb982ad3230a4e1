import { explain, loadRules } from "./load.js";
import { createReferee } from "./referee.js";
import { serve } from "./thread.js";

await serve(async (build, tell) =>
  createReferee(await loadRules(build), (error) => explain(error, build), tell),
);
