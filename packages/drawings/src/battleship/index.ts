export { Sea } from "./sea.js";
export { ShipList } from "./ship-list.js";
