import { library } from "tooling/tsup";

export default library({
  index: "src/index.ts",
  analysis: "src/analysis/index.ts",
  rulebook: "src/rulebook/index.ts",
});
