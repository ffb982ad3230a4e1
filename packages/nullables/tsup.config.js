import { library } from "tooling/tsup";

export default library({
  index: "src/index.ts",
  node: "src/node/index.ts",
  browser: "src/browser/index.ts",
  ws: "src/ws/index.ts",
});
