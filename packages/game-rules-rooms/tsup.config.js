import { library } from "tooling/tsup";

export default library({
  index: "src/index.ts",
  host: "src/host/index.ts",
  client: "src/client/index.ts",
  sql: "src/sql/index.ts",
});
