import { brief } from "./brief";
import { affected, collections } from "./collections";
import { attach, edit, merge, move, remove } from "./edits";
import { format } from "./format";
import { graph } from "./graph";
import { history, undo } from "./history";
import { abortIngest, finalizeIngest, prepareIngest } from "./ingest";
import { exchange, find, learn } from "./learnings";
import { lint } from "./lint";
import { memory } from "./memory";
import { log, read, write } from "./notes";
import type { Operation } from "./operation";
import { ON_PROPOSALS } from "./proposals";
import { query } from "./query";
import { recall, search } from "./search";
import { sessions } from "./sessions";
import { signals } from "./signals";
import { done, tasksAdd } from "./tasks";
import { describe, init, scan, status } from "./vault";
import { index } from "./wiki-index";

/** Every tool, in the order in which an agent is shown them. */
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
	merge,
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
	history,
	undo,
	learn,
	find,
	memory,
	graph,
	signals,
	sessions,
];

/** Steps of the companion's own work. They are relayed like any call, but no agent is shown them. */
const UNLISTED: readonly Operation[] = [exchange, ...ON_PROPOSALS];

export function operationNamed(name: string): Operation | undefined {
	return [...OPERATIONS, ...UNLISTED].find((operation) => operation.name === name);
}
