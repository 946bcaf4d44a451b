import type { ChangeSummary } from "../../../wiki/history/results";
import { Listeners } from "../../listeners";

/** Hears of each review that the person opens, from wherever they do. */
export const reviews = new Listeners<[change: ChangeSummary]>();
