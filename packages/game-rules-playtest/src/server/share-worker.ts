import { serve } from "../rules/thread.js";
import { createShare } from "./share.js";

await serve(createShare);
