import type { Overview } from "../../../memory/overview";
import type { Proposed } from "../../../memory/proposals/proposals";
import { wholeMemory } from "../../../operations/memory-overview";
import { proposals } from "../../../operations/proposals";
import { count } from "../../../vault/wording";
import { addIconButton } from "../../elements";
import { LIVE, PERSON } from "../../person";
import { GroupList } from "../group-list";
import type { Placeholder } from "../placeholder";
import type { Drawing, Section, SectionContext, Tally } from "../section";
import { DocumentMeters } from "./document-meters";
import { refillDocuments } from "./memory-actions";
import { memoryGroups } from "./memory-groups";

const NOTHING_YET: Placeholder = {
	icon: "brain",
	title: "No facts or learnings yet",
	text: "Ask your agent to remember something. What it keeps, and what it proposes to keep, will be listed here.",
};

export class MemorySection implements Section {
	readonly #context: SectionContext;
	readonly #list: GroupList;
	readonly #totalEl: HTMLElement;
	readonly #refillEl: HTMLElement;
	readonly #meters: DocumentMeters;

	constructor(context: SectionContext) {
		this.#context = context;
		this.#list = new GroupList(context, "Memory", { filter: "Filter memory" });
		this.#totalEl = this.#list.toolbarEl.createSpan("sparks-total");
		this.#refillEl = addIconButton(
			this.#list.toolbarEl,
			"list-restart",
			"Fill both documents with the latest facts",
			() => refillDocuments(context),
		);
		this.#refillEl.hidden = true;
		this.#meters = new DocumentMeters(context.app, this.#list.bannerEl);
	}

	async load(): Promise<Drawing> {
		const overview = await this.#context.engine.run(wholeMemory, {}, PERSON, LIVE);

		return { draw: () => this.#draw(overview), tally: tallyOf(overview.proposals) };
	}

	async tally(): Promise<Tally> {
		return tallyOf((await this.#context.engine.run(proposals, {}, PERSON, LIVE)).proposals);
	}

	focus(): void {
		this.#list.focus();
	}

	#draw(overview: Overview): void {
		const { documents, facts, learnings } = overview;
		const amounts = [count(facts.length, "fact"), count(learnings.length, "learning")];
		const hasAny = facts.length + learnings.length > 0;

		this.#totalEl.setText(hasAny ? amounts.join(", ") : "");
		this.#list.bannerEl.hidden = !hasAny && documents.every(({ path }) => path === undefined);
		this.#refillEl.hidden = facts.length === 0;
		this.#meters.show(documents);
		this.#list.show(memoryGroups(this.#context, overview), { empty: NOTHING_YET, remark: "" });
	}
}

/** The tab counts what waits for the person, not what is settled. */
function tallyOf({ length: amount }: readonly Proposed[]): Tally {
	return { amount, text: count(amount, "proposal") };
}
