// What stands between any section and its answer, and how the person gets past it.
import type { App } from "obsidian";
import { toFailure } from "../../vault/errors";
import { isNote } from "../../vault/paths";
import { PROFILE_PATH } from "../../vault/profile";
import { count } from "../../vault/wording";
import { openNote } from "../open-note";
import type { Runtime } from "../runtime";
import type { Placeholder } from "./placeholder";

export const STARTING: Placeholder = {
	icon: "sparkles",
	title: "Getting ready",
	text: "Reading the wiki…",
};

export function indexing(done: number, total: number): Placeholder {
	if (total === 0) return STARTING;

	return {
		...STARTING,
		title: "Indexing",
		text: `${done} of ${count(total, "file")}`,
		progress: { done, total },
	};
}

export function obstacle(
	error: unknown,
	{ app, runtime, retry }: { app: App; runtime: Runtime; retry: () => unknown },
): Placeholder {
	const failure = toFailure(error);

	switch (failure.code) {
		case "no_wiki":
			return {
				icon: "sparkles",
				title: "No wiki here yet",
				text: "Sparks can set one up beside your notes. You will see what it adds first.",
				action: {
					label: "Create wiki",
					run: async () => {
						const session = await runtime.session();
						const { createWiki } = await import("../commands/actions");

						await createWiki({ app, ...session });
					},
				},
			};
		case "invalid_profile": {
			const path = typeof failure.path === "string" ? failure.path : PROFILE_PATH;

			return {
				icon: "file-warning",
				title: "The profile needs a fix",
				text: failure.error,
				// Obsidian has no editor for `sparks.toml`.
				action: isNote(path)
					? { label: `Open ${path}`, run: () => openNote(app, { path }) }
					: { label: "Try again", run: retry },
			};
		}
		default:
			return {
				icon: "circle-alert",
				title: "Sparks could not read the vault",
				text: failure.error,
				action: { label: "Try again", run: retry },
			};
	}
}
