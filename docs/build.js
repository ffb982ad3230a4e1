import { join } from "node:path";
import { buildSite } from "./site/build-site.js";
import { contents } from "./site/contents.js";

const faults = await buildSite(contents(), join(import.meta.dirname, "dist"));
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
