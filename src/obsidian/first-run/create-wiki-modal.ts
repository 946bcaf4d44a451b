import { firstSteps, setUp } from "../../operations/set-up";
import { listAll } from "../../vault/wording";
import type { InitResult } from "../../wiki/init";
import type { SetUpOffer, SetUpPlan } from "../../wiki/set-up/plan";
import { offerAction } from "../action-notice";
import { addCheckbox } from "../elements";
import { FormModal } from "../modals/form-modal";
import { openOnce } from "../modals/open-modals";
import { announce, warn } from "../notices";
import { PERSON, type Workbench } from "../person";
import type { Session } from "../runtime";
import { openGuide } from "./open-guide";
import { drawPlan } from "./plan-list";

export function createWiki(bench: Workbench & Session): Promise<void> {
	return openOnce("create wiki", async () => {
		const offer = await bench.engine.run(firstSteps, {}, PERSON);

		// A git that is out of order must not stand in the way of a wiki.
		const repository = await bench.host.git?.repository().catch(() => undefined);

		new CreateWikiModal(bench, offer, repository === "none").open();
	});
}

/** Says what will be made, makes it, and says what it made. */
class CreateWikiModal extends FormModal {
	readonly #planEl = this.bodyEl.createDiv();
	readonly #mainButton = this.addMainButton("", () => this.#create());
	#plan: SetUpPlan;
	#gitEl: HTMLInputElement | undefined;

	constructor(
		private readonly bench: Workbench,
		private readonly offer: SetUpOffer,
		private readonly offersGit: boolean,
	) {
		super(bench.app, "Create wiki");
		[this.#plan] = offer.plans;
	}

	override onOpen(): void {
		const { plans } = this.offer;

		this.modalEl.addClass("sparks-create");

		if (plans.length > 1) {
			const besideEl = addCheckbox(
				this.bodyEl,
				"Leave my folders out, and make a new wiki beside them",
			);

			besideEl.checked = this.#plan.kind === "beside";
			besideEl.addEventListener("change", () =>
				this.#show(plans.find((plan) => plan !== this.#plan) ?? this.#plan),
			);
		}

		if (this.offersGit) {
			this.#gitEl = addCheckbox(
				this.bodyEl,
				"Also make a git repository, to keep the wiki’s history",
			);
		}

		this.#show(this.#plan);
		this.addCloseButton("Cancel");
		this.startEl = this.#mainButton.buttonEl;
	}

	#show(plan: SetUpPlan): void {
		const isNew = plan.kind === "beside";
		const isWhole = plan.creates.length === 0;
		const lack = isWhole ? "and nothing is missing." : "and Sparks will add what it lacks.";

		this.#plan = plan;
		this.#mainButton.setButtonText(isNew ? "Create wiki" : "Add what is missing");
		this.#planEl.empty();
		this.#planEl.createEl("p", {
			cls: "sparks-plan-lead",
			text: isNew ? "Sparks will add these to the vault." : `This vault has a wiki, ${lack}`,
		});

		if (!isWhole) drawPlan(this.#planEl, plan);
	}

	async #create(): Promise<void> {
		const { kind, creates } = this.#plan;
		const input = { kind, creates: [...creates], git: this.#gitEl?.checked };
		const result = await this.bench.engine.run(setUp, input, PERSON);

		this.close();
		announce(this.#summarize(result), result);
		result.warnings.forEach(warn);

		if (kind === "beside") {
			offerAction("Next, capture something and have it filed.", "Get started", () =>
				openGuide(this.app),
			);
		}
	}

	#summarize({ created, repository }: InitResult): string {
		const { kind, profile } = this.#plan;
		const made = kind === "beside" ? ["the wiki"] : [...created];
		const advice = kind === "beside" ? ` Your captures go to ${profile.inbox}.` : "";

		if (repository === "created") made.push("a git repository");

		return made.length === 0 ? "Nothing was missing." : `Created ${listAll(made)}.${advice}`;
	}
}
