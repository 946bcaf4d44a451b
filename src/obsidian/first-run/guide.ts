// This file brings in the operations, so it is imported when the guide is first shown.
import { Platform } from "obsidian";
import { firstSteps, setUp, type FirstSteps } from "../../operations/set-up";
import { PROFILE_PATH } from "../../vault/profile";
import { count, listSome } from "../../vault/wording";
import { openCapture } from "../capture/open-capture";
import { adoptVault } from "../commands/adoption";
import { openConnect } from "../connect/open-connect";
import { startFiling } from "../filing/ingest-commands";
import { reviewChange } from "../modals/review/review-modal";
import { warn } from "../notices";
import { openPane } from "../pane/sparks-view";
import { LIVE, PERSON, type Workbench } from "../person";
import type { Step, StepAction } from "./step";

const PROMPT = "Use Sparks to ingest my inbox.";

/** What the person has chosen, which the vault cannot tell. */
export interface Choices {
	/** They turned down the likeliest way to set up, for the other. */
	readonly otherWay?: boolean;
	readonly skippedCapture?: boolean;
	readonly reviewed?: boolean;
}

export interface GuideContext extends Workbench {
	readonly choices: Choices;
	readonly choose: (choices: Choices) => void;
	readonly close: () => void;
}

/** The steps from an untouched vault to a reviewed ingest, as the vault stands now. */
export async function loadSteps(context: GuideContext): Promise<Step[]> {
	const state = await context.engine.run(firstSteps, {}, PERSON, LIVE);
	const steps = [setUpStep, captureStep, fileStep, reviewStep].map((step) => step(context, state));

	if (state.vault !== "declared") return steps.map((step) => ({ ...step, outcome: undefined }));

	return steps.every(({ outcome }) => outcome) ? [...steps, lastStep(context)] : steps;
}

function setUpStep(context: GuideContext, { vault, pages, plans }: FirstSteps): Step {
	const { engine, choices, choose } = context;
	const plan = (choices.otherWay && plans[1]) || plans[0];
	const { kind, creates, profile } = plan;
	const where = listSome(profile.page_folders.map((path) => (path ? `${path}/` : "the vault")));

	const otherWay = (label: string): StepAction[] =>
		plans.length > 1 ? [{ label, run: () => choose({ otherWay: !choices.otherWay }) }] : [];

	if (vault === "declared") {
		return { title: "Set up the wiki", outcome: `Pages go in ${where}.`, text: "", actions: [] };
	}

	if (kind === "complete") {
		return {
			title: "Adopt your wiki",
			text: `Sparks found ${count(pages, "page")} in ${where}. Adopting writes one note, ${PROFILE_PATH}, which says what your agent may reach. You check it first, and no page is changed.`,
			actions: [
				{ label: "Check and adopt", run: () => adoptVault(context) },
				...otherWay("Start a separate wiki"),
			],
		};
	}

	const create = async (): Promise<void> => {
		(await engine.run(setUp, { kind, creates: [...creates] }, PERSON)).warnings.forEach(warn);
	};

	return {
		title: vault === "empty" ? "Create a wiki" : "Add a wiki beside your notes",
		text: `Sparks will add these.${vault === "empty" ? "" : " Agents cannot read your other notes."}`,
		plan,
		actions: [{ label: "Create wiki", run: create }, ...otherWay("Adopt the one I have")],
	};
}

function captureStep(context: GuideContext, { captures, inbox, ingest }: FirstSteps): Step {
	const waiting = captures > 0 && `${count(captures, "capture")} in ${inbox}.`;
	const passed = ingest ? "Done." : context.choices.skippedCapture ? "Skipped." : undefined;

	return {
		title: "Capture something",
		outcome: waiting || passed,
		text: `Jot down a fact, a link or an idea worth keeping. It waits in ${inbox} until it is filed.`,
		actions: [
			{ label: "Capture a thought", run: () => openCapture(context) },
			{ label: "Skip", run: () => context.choose({ skippedCapture: true }) },
		],
	};
}

function fileStep(context: GuideContext, { ingest, isIngesting }: FirstSteps): Step {
	const { app } = context;
	const outcome = ingest && "Your first ingest is finished.";
	const byHand = (label: string): StepAction => ({ label, run: () => startFiling(context) });

	if (!Platform.isDesktop) {
		return {
			title: "File it",
			outcome,
			text: "Put each capture on a page, with its citation. An agent can do this for you on a computer that has this vault.",
			actions: [byHand("Start filing")],
		};
	}

	const title = "Have your agent file it";

	if (isIngesting) {
		const text = "An ingest is under way. You can review it as soon as it is finished.";

		const watch = { label: "Show its progress", run: () => openPane(app, "inbox") };

		return { title, outcome, text, actions: [watch] };
	}

	return {
		title,
		outcome,
		text: "Your agent turns captures into pages. It writes through Sparks, so every change can be undone.",
		actions: [{ label: "Connect an agent", run: () => openConnect(app) }, byHand("File it myself")],
		prompt: PROMPT,
	};
}

function reviewStep(context: GuideContext, { ingest = "" }: FirstSteps): Step {
	return {
		title: "Review what changed",
		outcome: context.choices.reviewed ? "Every change is under Changes in the pane." : undefined,
		text: "See each page before and after, and undo what you do not want.",
		actions: [{ label: "Review the ingest", run: () => reviewChange(context, ingest) }],
	};
}

function lastStep({ app, close }: GuideContext): Step {
	const finish = async (): Promise<void> => {
		await openPane(app);
		close();
	};

	return {
		title: "Keep going",
		text: "Capture from the command palette or a right-click. The Sparks pane shows what waits and what needs you.",
		actions: [{ label: "Open the pane", run: finish }],
	};
}
