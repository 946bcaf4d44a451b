import { abortIngest, finalizeIngest, prepareIngest } from "./ingest";
import { lint } from "./lint";
import { log, read, write } from "./notes";
import type { Operation } from "./operation";
import { describe, init, scan, status } from "./vault";

/** Everything that Sparks can do, in the order in which an agent is shown it. */
export const OPERATIONS: readonly Operation[] = [
	describe,
	status,
	scan,
	init,
	prepareIngest,
	finalizeIngest,
	abortIngest,
	read,
	write,
	log,
	lint,
];
