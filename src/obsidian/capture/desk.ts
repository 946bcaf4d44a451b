import { type App, Component, Notice } from "obsidian";
import { attempt } from "../notices";
import type { Runtime } from "../runtime";
import { CaptureModal, type Outcome } from "./capture-modal";
import { type CaptureDraft, newDraft } from "./draft";
import { Outbox } from "./outbox";
import { StoredList } from "./stored-list";

const desks = new WeakMap<App, CaptureDesk>();

/** Undefined while the plugin is turned off. */
export function deskOf(app: App): CaptureDesk | undefined {
	return desks.get(app);
}

/** Keeps the drafts, and shows them one at a time. It needs no engine, so it never makes anyone wait. */
export class CaptureDesk extends Component {
	readonly drafts: StoredList<CaptureDraft>;
	readonly outbox: Outbox;

	/** What came while the dialog was in use. */
	readonly #next: CaptureDraft[] = [];
	#isShowing = false;

	constructor(
		readonly app: App,
		readonly runtime: Runtime,
	) {
		super();
		this.drafts = new StoredList(app, "sparks-capture-drafts");
		this.outbox = this.addChild(new Outbox(app, runtime));
	}

	override onload(): void {
		desks.set(this.app, this);
	}

	override onunload(): void {
		desks.delete(this.app);
	}

	/** An empty dialog, or what was left in it last time. */
	openTyped(): void {
		if (this.#isShowing) return;

		const left = this.drafts.items.filter(({ kind }) => kind === "typed").at(-1);

		this.show(left ?? newDraft({ kind: "typed", text: "" }));
	}

	/** Keeps it at once. On a cold start, a link may come before there is a window to show it in. */
	offer(draft: CaptureDraft): void {
		this.drafts.put(draft);
		this.app.workspace.onLayoutReady(() => this.show(draft));
	}

	show(draft: CaptureDraft): void {
		if (deskOf(this.app) !== this) return;
		if (this.#isShowing) return void this.#next.push(draft);

		const modal = new CaptureModal(this, draft, (outcome) => {
			this.#isShowing = false;
			void attempt(() => this.#goOn(outcome));
		});

		this.#isShowing = true;
		modal.open();
	}

	#goOn(outcome: Outcome): void {
		if (typeof outcome === "object") return this.show(outcome);

		const kept = this.drafts.items;
		const [next, ...later] = this.#next
			.splice(0)
			.flatMap(({ id }) => kept.find((each) => each.id === id) ?? []);

		// One Escape must be enough to get rid of a page that fires many links.
		if (outcome !== "kept" && next) {
			this.#next.push(...later);
			this.show(next);
		} else if (outcome === "kept" && deskOf(this.app) === this) {
			new Notice("Kept as a draft. Open quick capture to get it back.");
		}
	}
}
