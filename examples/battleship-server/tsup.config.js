import { program } from "tooling/tsup";

export default program({
  main: "src/main.ts",
  "bot-worker": "src/bot-worker.ts",
  harness: "src/harness/index.ts",
});
