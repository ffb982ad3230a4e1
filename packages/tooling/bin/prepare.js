// Builds the packages for `npm install git+...`. pnpm runs `prepare` on every install in a checkout,
// where there is nothing to do. For `pnpm add git+...` it also runs `prepack`, which builds.
import { installAndRun, startedByPnpm } from "./workspace.js";

if (!startedByPnpm) installAndRun(["build", "--filter=./packages/*"]);
