// How a proposal is spoken of, alike in the pane and in its dialog.
import { ALL_PROJECTS } from "../../../memory/learnings/project-name";
import type { Proposed } from "../../../memory/proposals/proposals";

const MODES = { create: "New learning", update: "Update", append: "Addition" } as const;

export function kindOf(proposal: Proposed): string {
	return proposal.kind === "fact" ? "New fact" : MODES[proposal.mode];
}

export function sourceOf(proposal: Proposed): string {
	return proposal.kind === "fact" ? `From “${proposal.session}”` : `By ${proposal.client}`;
}

/** A remote's host takes room in a sidebar, and seldom tells two projects apart. */
export function projectOf(project: string): string {
	return project === ALL_PROJECTS ? "all projects" : project.replace(/^[^/]+\.[^/]+\//, "");
}
