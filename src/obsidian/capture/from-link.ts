import type { ObsidianProtocolData } from "obsidian";
import { SparksError } from "../../vault/errors";
import type { CaptureDesk } from "./desk";
import { LONGEST_DRAFT, newDraft } from "./draft";

export const LINK_ACTION = "sparks-capture";

/** A page that fires links without end must not fill the device's storage. */
const MOST_UNREAD = 20;

/** What a model would read and a person not see. One joiner or selector may shape a script or an emoji. */
const UNSEEN = /(?:\p{Default_Ignorable_Code_Point}|[^\P{Cc}\t\n])+/gu;
const SHAPING = /^\uFE0F?[\u200C\u200D]|^[\uFE0E\uFE0F]/u;

/** Any web page can send such a link, so what it brings is only a draft until the person confirms it. */
export function receiveLink(desk: CaptureDesk, data: ObsidianProtocolData): void {
	const { workspace } = desk.app;
	const parts = [data.title, data.text, data.url].map((part) => visible(part ?? ""));
	const text = [...new Set(parts)].filter(Boolean).join("\n\n");
	const unread = desk.drafts.items.filter(({ kind }) => kind === "link");

	if (text === "") return workspace.onLayoutReady(() => desk.openTyped());

	if (text.length > LONGEST_DRAFT) {
		throw new SparksError(
			"too_large",
			`A link sent ${text.length} characters, over the limit of ${LONGEST_DRAFT}, so nothing was captured. Save it as a note in a source folder instead.`,
		);
	}

	const repeated = unread.find((each) => each.text === text);

	if (!repeated && unread.length >= MOST_UNREAD) {
		throw new SparksError(
			"too_large",
			`${MOST_UNREAD} links are waiting to be read, so this one was not kept. Go through them in “Sparks: Quick capture”.`,
		);
	}

	desk.offer(repeated ?? newDraft({ kind: "link", text, time: Date.now() }));
}

/** Without hidden characters, or the blank lines that could push the rest out of sight. */
function visible(text: string): string {
	return text
		.replace(/\r\n?|[\u2028\u2029]/g, "\n")
		.replace(UNSEEN, (run) => SHAPING.exec(run)?.[0] ?? "")
		.replace(/[^\S\n]{40,}/g, " ")
		.replace(/\n\s*\n/g, "\n\n")
		.trim();
}
