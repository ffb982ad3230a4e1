/**
 * A balance report, for someone who designs a theme.
 *
 * @module trumps-rules/analysis
 */
export { balanceReport, type BalanceReport } from "./balance.js";
export type { CardBalance } from "./card-balance.js";
