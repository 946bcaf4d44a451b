import {
	applyChoices,
	beginFiling,
	inboxView,
	keepChoices,
	planNewPage,
} from "../../../src/operations/filing";
import { PERSON, type TestVault } from "../../support/test-vault";

export const into = (path: string) => ({ kind: "page", path });

export function look({ engine }: TestVault) {
	return engine.run(inboxView, {}, PERSON);
}

export function newPage({ engine }: TestVault, title: string, more = {}) {
	const page = { title, folder: "wiki/concepts", type: "concept", properties: {}, ...more };

	return engine.run(planNewPage, page, PERSON);
}

/** Opens the ingest. Choices are given in the order of its entries. */
export async function begin({ engine }: TestVault) {
	const filing = await engine.run(beginFiling, {}, PERSON);

	const request = (chosen, sources) => ({
		ingest_id: filing.ingest_id,
		choices: {
			entries: Object.fromEntries(chosen.map((choice, at) => [filing.entries[at].id, choice])),
			sources,
		},
	});

	return {
		...filing,
		keep: (chosen, sources = {}) => engine.run(keepChoices, request(chosen, sources), PERSON),
		apply: (chosen, sources = {}) => engine.run(applyChoices, request(chosen, sources), PERSON),
	};
}
