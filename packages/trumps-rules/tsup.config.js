import { library } from "tooling/tsup";

export default library({
  index: "src/index.ts",
  bots: "src/bots/index.ts",
  decks: "src/decks/index.ts",
  themes: "src/themes/index.ts",
});
