import type { NameIndex } from "../../manifest/name-index";
import { linkKey } from "../../vault/link-resolver";
import { isNote } from "../../vault/paths";
import { PROFILE_PATH } from "../../vault/profile";
import { clip, listSome } from "../../vault/wording";
import type { RetargetLink } from "../fixes/fix";
import type { Finding, LintContext } from "./check";
import { causeId, folderChange, type Grouping } from "./grouping";
import { followMove } from "./habits/moved-folders";
import { linkPathLike } from "./link-paths";
import type { WrittenLink } from "./link-rows";
import { nearFiles, type NearFiles } from "./near-files";
import { type Nickname, nicknameFix, readNickname } from "./nicknames";
import { couldBePage } from "./wanted-pages";

const SUGGESTIONS = 3;

/** What can be told of a broken link, and done about it. */
export interface LinkRemedy extends Omit<Finding, "file" | "line" | "message"> {
	readonly advice: string;
}

/** Works out what broken links were written for, from the surest sign to the least. */
export class LinkRemedies {
	readonly #nicknames = new Map<string, Nickname | undefined>();

	constructor(
		private readonly context: LintContext,
		private readonly names: NameIndex,
	) {}

	for(link: WrittenLink): LinkRemedy {
		return this.#movedFolder(link) ?? this.#nickname(link) ?? this.#near(link) ?? missing(link);
	}

	#movedFolder(link: WrittenLink): LinkRemedy | undefined {
		const { habits, files } = this.context;
		const path = followMove(link.target, link.from, habits.movedFolders, files);

		if (path === undefined || !this.context.layout.isReachable(path)) return undefined;

		const { rule, difference } = folderChange(link.target, link.from, path);

		return {
			advice: `There is no such folder. The file is ${path}.`,
			candidates: [path],
			meant: path,
			fix: retarget(link, path, this.context),
			cause: {
				id: causeId("folder", ...difference),
				noun: "link",
				summary: "with the wrong folder",
				example: rule,
				remedy: `The fix gives them the real folder. If they are so on purpose, list the folders under link_prefixes in ${PROFILE_PATH}.`,
			},
		};
	}

	#nickname({ target, line }: WrittenLink): LinkRemedy | undefined {
		if (!this.#nicknames.has(target))
			this.#nicknames.set(target, readNickname(target, this.context));

		const nickname = this.#nicknames.get(target);
		if (!nickname) return undefined;

		const { advice, pages, linkPath } = nickname;
		const candidates = pages.slice(0, SUGGESTIONS);

		if (linkPath === undefined) return { advice, candidates, cause: ofTarget(target, advice) };

		const fix = nicknameFix(target, nickname, line);

		return { advice, candidates, meant: pages[0], fix, cause: misnamed(target) };
	}

	#near(link: WrittenLink): LinkRemedy | undefined {
		const near = nearFiles(link.target, link.from, this.names, this.context);
		if (!near) return undefined;

		const { target } = link;
		const { paths, difference, isWhole } = near;
		const [path = ""] = paths;
		const advice = `Did you mean ${listSome(paths, SUGGESTIONS)}?`;
		const candidates = paths.slice(0, SUGGESTIONS);

		if (paths.length > 1) return { advice, candidates, cause: ofTarget(target, advice) };

		// The page reads as it did, unless that was with a slip or a path in it.
		const label = isNote(path) && isWhole && difference !== "typo" ? target.trim() : undefined;
		const model = isWhole ? target.replaceAll("/", "") : target;
		const fix = { ...retarget(link, path, this.context, model), label };
		const known = { advice, candidates, meant: path, fix };

		if (this.#isCertain(near)) return { ...known, cause: misnamed(target) };

		const cause = ofTarget(target, `${advice} If so, the fix of this cause points them there.`);

		return {
			...known,
			fixNeedsAsking: true,
			cause: { ...cause, id: causeId("near", target, path) },
		};
	}

	/** A link that is spelt like a source may still be to a page that is yet to be written. */
	#isCertain({ difference, isWhole, paths: [path = ""] }: NearFiles): boolean {
		const isPageOrAttachment = !isNote(path) || this.context.layout.roleOf(path) === "page";

		return difference === "spelling" && isWhole && isPageOrAttachment;
	}
}

/** Points a link at a file, by a path in the manner of `model`. */
export function retarget(
	{ target, from, line }: WrittenLink,
	path: string,
	{ files }: LintContext,
	model = target,
): RetargetLink {
	return { kind: "retarget-link", line, from: target, to: linkPathLike(model, path, from, files) };
}

function missing({ target }: WrittenLink): LinkRemedy {
	if (!couldBePage(target)) {
		const advice = "Restore that file, or correct the link.";

		return { advice, cause: ofTarget(target, "Restore that file, or correct the links.") };
	}

	return {
		advice: "Create that page, or correct the link.",
		cause: {
			id: causeId("wanted", linkKey(target)),
			noun: "link",
			summary: `to the missing page [[${clip(target)}]]`,
			remedy: "Write that page, or take the links out.",
		},
	};
}

function misnamed(target: string): Grouping {
	return {
		id: causeId("misnamed"),
		noun: "link",
		summary: "by a title, an alias or another spelling of the name",
		example: `[[${clip(target, 60)}]]`,
		remedy: "Obsidian follows only a file's name. The fix gives that, and keeps the words shown.",
	};
}

function ofTarget(target: string, remedy: string): Grouping {
	return {
		id: causeId("target", target),
		noun: "link",
		summary: `to [[${clip(target)}]], which is no file`,
		remedy,
	};
}
