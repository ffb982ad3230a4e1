import { library } from "tooling/tsup";

export default library({
  index: "src/index.ts",
  analysis: "src/analysis/index.ts",
  bots: "src/bots/index.ts",
  decks: "src/decks/index.ts",
  rulebook: "src/rulebook/index.ts",
  themes: "src/themes/index.ts",
});
