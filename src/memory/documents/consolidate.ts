import type { Draft } from "../../changes/draft";
import { fold } from "../../vault/paths";
import { changeMemory } from "../change-memory";
import { lineOf, type Fact } from "../facts/fact";
import { listFacts } from "../facts/facts";
import type { Memory } from "../memory";
import { lengthOf } from "../notes/lengths";
import { BOUNDS, type BoundedName } from "./document-names";
import { DocumentNote } from "./document-note";
import { usageOf, type DocumentUsage } from "./documents";

const MOST_FACTS = { MEMORY: 40, USER: 24 } as const;
const ABOUT_THE_USER = /^user(?:name)?(?![a-z])/i;

export interface RefilledDocument extends DocumentUsage {
	/** How many facts it now holds. */
	readonly facts: number;
	readonly changed: boolean;
}

export interface Consolidation {
	readonly docs: readonly RefilledDocument[];
	/** How many facts there was no room for. They are still there to recall. */
	readonly left_out: number;
}

/** Fills the room that is left in `USER` and `MEMORY` with the latest facts, a whole line each. */
export function consolidate(memory: Memory, client: string): Promise<Consolidation> {
	return changeMemory(memory, {
		client,
		action: "consolidate",
		input: {},

		async plan(draft) {
			const facts = await listFacts(memory);
			const personal = facts.filter(({ key }) => ABOUT_THE_USER.test(key));
			const user = await refill(memory, draft, "USER", personal);
			const others = facts.filter((fact) => !user.covered.has(fact));
			const general = await refill(memory, draft, "MEMORY", others);

			return {
				docs: [general.report, user.report],
				left_out: others.length - general.covered.size,
			};
		},
	});
}

async function refill(
	memory: Memory,
	draft: Draft,
	doc: BoundedName,
	facts: readonly Fact[],
): Promise<{ report: RefilledDocument; covered: ReadonlySet<Fact> }> {
	const old = await DocumentNote.open(memory, draft, doc);
	const { ownText } = old;
	const above = ownText === "" ? "" : `${ownText}\n\n`;
	const ownLines = fold(`\n${ownText}`);
	const covered = new Set<Fact>();
	const lines: string[] = [];

	// The last line needs no line feed.
	let room = BOUNDS[doc] - lengthOf(above) + 1;

	for (const fact of facts) {
		const line = lineOf(fact);

		// Someone has reworded its line, and theirs stands.
		if (ownLines.includes(fold(`\n- ${fact.key}: `))) {
			covered.add(fact);
		} else if (lines.length < MOST_FACTS[doc] && lengthOf(line) < room) {
			covered.add(fact);
			lines.push(line);
			room -= lengthOf(line) + 1;
		}
	}

	const saved = await old.save(draft, (above + lines.join("\n")).trimEnd(), lines);
	const report = { ...usageOf(doc, saved), facts: lines.length, changed: saved !== old };

	return { report, covered };
}
