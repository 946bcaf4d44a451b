import { brief } from "./brief";
import { affected, collections } from "./collections";
import { attach, edit, move, remove } from "./edits";
import { format } from "./format";
import { abortIngest, finalizeIngest, prepareIngest } from "./ingest";
import { lint } from "./lint";
import { memory } from "./memory";
import { log, read, write } from "./notes";
import type { Operation } from "./operation";
import { query } from "./query";
import { recall, search } from "./search";
import { sessions } from "./sessions";
import { done, tasksAdd } from "./tasks";
import { describe, init, scan, status } from "./vault";
import { index } from "./wiki-index";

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
	edit,
	move,
	remove,
	attach,
	log,
	search,
	recall,
	query,
	lint,
	format,
	brief,
	affected,
	collections,
	index,
	tasksAdd,
	done,
	memory,
	sessions,
];
