import { tests } from "tooling/vitest";

export default tests();
