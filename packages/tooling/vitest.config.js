import { tests } from "./presets/vitest.js";

export default tests();
