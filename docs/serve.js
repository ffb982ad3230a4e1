// `npm start -- docs`: serves the built site.
import { join } from "node:path";
import { serveSite } from "tooling/static-site";

const site = join(import.meta.dirname, "dist");
console.log(`The docs are at ${await serveSite("the docs", site, 8080)}`);
