import { join } from "node:path";

/** The file that Node runs as the `sparks` command. Every bundle lies beside it. */
export const LAUNCHER = join(__dirname, "sparks.js");
