import { library } from "tooling/tsup";

export default library({
  index: "src/index.ts",
  testing: "src/testing/index.ts",
  kit: "src/kit/index.ts",
  bots: "src/bots/index.ts",
});
