import { tests } from "tooling/vitest";

// A poll's timeout only guards against a hang.
export default tests({ test: { expect: { poll: { timeout: 90_000, interval: 25 } } } });
