import { withoutHashes } from "../../markdown/heading-line";
import { tidyLines } from "../../markdown/lines";
import { oneLine } from "../../markdown/text";
import type { Profile } from "../../vault/profile";
import { checkCategory } from "./categories";
import { descriptionFor } from "./learning";
import { projectName } from "./project-name";
import { closed, type Given } from "./revise";
import { tidyTriggers } from "./triggers";

export const MODES = ["update", "append"] as const;

export interface LearnRequest extends Given {
	/** A project's name or remote, or `all`. Once tidy, it is as `projectName` spells it. */
	readonly project: string;
	readonly name?: string;
	readonly mode?: (typeof MODES)[number];
}

/** Each value in the form in which it is kept. What is blank counts as not given. */
export function tidyRequest(profile: Profile, request: LearnRequest): LearnRequest {
	const title = withoutHashes(oneLine(request.title ?? ""));
	const triggers = tidyTriggers(request.triggers ?? []);
	const description = oneLine(request.description ?? "");
	const content = withoutTitle(tidyLines(request.content ?? ""), title);

	return {
		...request,
		project: projectName(request.project),
		category: request.category && checkCategory(profile, request.category),
		title: title || undefined,
		triggers: triggers.length > 0 ? triggers : undefined,
		description: description ? asCondition(description) : undefined,
		content: content ? closed(content) : undefined,
	};
}

/** Agents choose a skill by a description that opens with "Use when". */
function asCondition(description: string): string {
	const opening = /^(?:use )?when\b/i;

	return opening.test(description)
		? description.replace(opening, "Use when")
		: descriptionFor(description);
}

function withoutTitle(content: string, title: string): string {
	const heading = `# ${title}\n`;

	return title && content.startsWith(heading) ? tidyLines(content.slice(heading.length)) : content;
}
