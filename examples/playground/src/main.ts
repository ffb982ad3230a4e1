import { fileURLToPath } from "node:url";
import { serveSite } from "tooling/static-site";

const root = fileURLToPath(new URL("site", import.meta.url));
console.log(`The playground is at ${await serveSite("the playground", root, 8081)}`);
