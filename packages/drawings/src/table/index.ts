export { initialsOf } from "../trumps/initials.js";
export { Story } from "./story.js";
