import type { Command } from "commander";
import type { Proposed, Review } from "../../../memory/proposals/proposals";
import { SparksError } from "../../../vault/errors";
import type { CommitResult } from "../../../wiki/git/results";
import { confirm } from "../../confirm";
import { optionsOf } from "../../options";
import { present, printLines } from "../../output";
import { runTool } from "../../run-tool";
import { commitLines } from "../commit-text";
import { proposalLines } from "../learn";
import { orElse, runAction } from "./run-action";

export function addProposals(memory: Command): void {
	memory
		.command("proposals")
		.description("list the learnings and facts that wait for your approval")
		.action((_options, command: Command) =>
			runAction<{ proposals: Proposed[] }>(command, "sparks_proposals", {}, ({ proposals }) =>
				orElse(proposals.map(lineOf), "Nothing is waiting."),
			),
		);

	memory
		.command("approve")
		.description("show a proposal, and save it once you agree")
		.argument("<id>")
		.option("-y, --yes", "save without asking")
		.action((id: string, _options, command: Command) => approve(id, command));

	memory
		.command("dismiss")
		.description("drop a proposal")
		.argument("<id>")
		.action((id: string, _options, command: Command) =>
			runAction(command, "sparks_dismiss_proposal", { id }, () => [`Dismissed ${id}.`]),
		);
}

async function approve(id: string, command: Command): Promise<void> {
	const options = optionsOf<{ yes?: boolean }>(command);
	const review = await runTool<Review>(options, "sparks_review_proposal", { id });
	const revision = review.kind === "learning" ? review.preview?.revision : undefined;

	if (!options.yes) {
		present(review, options.json, reviewLines);
		if (options.json) return;
		if (!(await confirm("Save it?")))
			return printLines(["Nothing was saved. Add --yes to save it."]);
	}

	present(
		await runTool<{ path: string } & CommitResult>(options, "sparks_approve_proposal", {
			id,
			revision,
		}),
		options.json,
		(saved) => [`Saved in ${saved.path}.`, ...commitLines(saved)],
	);
}

function lineOf(proposal: Proposed): string {
	return proposal.kind === "fact"
		? `${proposal.id}  fact: ${proposal.value}`
		: `${proposal.id}  ${proposal.mode}, by ${proposal.client}: ${proposal.title}`;
}

function reviewLines(review: Review): string[] {
	if (review.kind === "fact") return [`Would add the fact: ${review.value}`];
	if (review.preview) return proposalLines(review.preview);

	throw new SparksError("conflict", `It can no longer be saved as proposed. ${review.problem}`);
}
