import { BOUNDED_NAMES } from "./documents/document-names";
import { readDocument, type MemoryDocument } from "./documents/documents";
import type { Fact } from "./facts/fact";
import { listFacts } from "./facts/facts";
import type { Learning } from "./learnings/learning";
import { listLearnings } from "./learnings/list";
import type { Memory } from "./memory";
import { listProposals, type Proposed } from "./proposals/proposals";
import { listSessions } from "./sessions/stored-sessions";

export interface Overview {
	/** `MEMORY` and `USER`. */
	readonly documents: readonly MemoryDocument[];
	/** The latest first. */
	readonly facts: readonly Fact[];
	/** Of every project. */
	readonly learnings: readonly Learning[];
	readonly sessions: number;
	readonly proposals: readonly Proposed[];
}

export async function overviewOf(memory: Memory): Promise<Overview> {
	const facts = await listFacts(memory);

	return {
		documents: await Promise.all(BOUNDED_NAMES.map((doc) => readDocument(memory, doc, facts))),
		facts,
		learnings: listLearnings(memory),
		sessions: (await listSessions(memory)).length,
		proposals: await listProposals(memory),
	};
}
