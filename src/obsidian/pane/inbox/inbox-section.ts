import { ButtonComponent } from "obsidian";
import { inboxCount, inboxView } from "../../../operations/filing";
import type { InboxView } from "../../../wiki/filing/look";
import { openCapture } from "../../capture/open-capture";
import { addIconButton } from "../../elements";
import { startFiling } from "../../filing/ingest-commands";
import { attempt } from "../../notices";
import { LIVE, PERSON } from "../../person";
import { GroupList } from "../group-list";
import type { Placeholder } from "../placeholder";
import type { Drawing, Section, SectionContext, Tally } from "../section";
import { InboxBanner } from "./inbox-banner";
import { inboxGroups } from "./inbox-groups";

/** What waits to be ingested, and how far an ingest has come. Looking opens none. */
export class InboxSection implements Section {
	readonly #context: SectionContext;
	readonly #list: GroupList;
	readonly #banner: InboxBanner;
	readonly #ingest: ButtonComponent;

	constructor(context: SectionContext) {
		this.#context = context;
		this.#list = new GroupList(context, "Inbox", { filter: "Filter the inbox" });
		this.#banner = new InboxBanner(this.#list.bannerEl, context);

		this.#ingest = new ButtonComponent(this.#list.toolbarEl).onClick(() =>
			attempt(() => startFiling(context)),
		);

		addIconButton(this.#list.toolbarEl, "square-pen", "Capture", () =>
			openCapture(context),
		).addClass("sparks-inbox-capture");
	}

	async load(): Promise<Drawing> {
		const view = await this.#context.engine.run(inboxView, {}, PERSON, LIVE);
		const tally = tallyOf(view.entries.length + view.sources.length);

		return { draw: () => this.#draw(view), tally };
	}

	async tally(): Promise<Tally> {
		return tallyOf(await this.#context.engine.run(inboxCount, {}, PERSON, LIVE));
	}

	focus(): void {
		this.#list.focus();
	}

	#draw(view: InboxView): void {
		const { entries, sources, open, failure, warnings } = view;
		const isEmpty = entries.length + sources.length === 0;
		const hasList = !isEmpty || (open?.pages.length ?? 0) > 0;
		const isAgents = (open?.others.length ?? 0) > 0;

		this.#ingest.setButtonText(isAgents ? "Finish it yourself" : open ? "Continue" : "Ingest");
		this.#ingest.buttonEl.toggleClass("mod-cta", !isAgents);
		this.#ingest.buttonEl.hidden = failure !== undefined || (isEmpty && !open);

		this.#banner.show(view, failure && hasList ? [failure, ...warnings] : warnings);
		this.#list.show(inboxGroups(this.#context, view), { empty: this.#whyEmpty(view), remark: "" });
	}

	#whyEmpty({ inbox, failure }: InboxView): Placeholder {
		if (failure !== undefined) {
			return {
				icon: "file-warning",
				title: "The inbox cannot be read",
				text: failure,
				action: { label: "Try again", run: this.#context.reload },
			};
		}

		return {
			icon: "inbox",
			title: "Nothing waits",
			text: `What you capture in ${inbox}, or add to your sources, waits here until it is ingested.`,
			action: { label: "Capture a thought", run: () => openCapture(this.#context) },
		};
	}
}

function tallyOf(amount: number): Tally {
	return { amount, text: `${amount} waiting` };
}
