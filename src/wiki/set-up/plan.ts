import { SparksError } from "../../vault/errors";
import { isAboutTheRepository, isRulesName } from "../../vault/inference/names";
import { Layout } from "../../vault/layout";
import { isNote } from "../../vault/paths";
import type { Profile } from "../../vault/profile";
import { layoutWith } from "../chosen-folders";
import { initWiki, missingParts, type InitResult } from "../init";
import type { Wiki } from "../wiki";
import { freshProfile } from "./fresh-profile";

/** `beside` makes a new wiki that takes in nothing, and `complete` adds what the present one lacks. */
export type SetUpKind = "beside" | "complete";

export interface SetUpPlan {
	readonly kind: SetUpKind;
	readonly profile: Profile;
	/** Every note and folder that would be made. Folders end in a slash. */
	readonly creates: readonly string[];
	/** What the person has under the usual names, and keeps. */
	readonly spared: readonly string[];
}

/** What a vault holds, and the ways in which it could be set up. */
export interface SetUpOffer {
	/**
	 * - `empty` and `notes`: no wiki, without and with notes of the person's;
	 * - `lookalike`: a folder with a wiki's name among their notes, and no other sign of one;
	 * - `found` and `declared`: a wiki, without and with a file that says so.
	 */
	readonly vault: "empty" | "notes" | "lookalike" | "found" | "declared";
	readonly pages: number;
	/** The likeliest first. */
	readonly plans: readonly [SetUpPlan, ...SetUpPlan[]];
}

export async function offerSetUp(wiki: Wiki): Promise<SetUpOffer> {
	const vault = classify(wiki);
	const pages = wiki.manifest.files.all().filter(({ role }) => role === "page").length;
	const first = await planOf(
		wiki,
		vault === "found" || vault === "declared" ? "complete" : "beside",
	);

	if (vault !== "found" && vault !== "lookalike") return { vault, pages, plans: [first] };

	return {
		vault,
		pages,
		plans: [first, await planOf(wiki, vault === "found" ? "beside" : "complete")],
	};
}

/** Makes what the person was shown, or nothing. */
export async function setUpWiki(
	wiki: Wiki,
	request: { kind: SetUpKind; creates: readonly string[]; git?: boolean },
	client: string,
): Promise<InitResult> {
	const plan = (await offerSetUp(wiki)).plans.find(({ kind }) => kind === request.kind);

	if (plan?.creates.join("\n") !== request.creates.join("\n")) {
		throw new SparksError(
			"conflict",
			"The vault has changed since this list was made, so nothing was written. Look at the list again.",
		);
	}

	const layout = plan.kind === "beside" ? new Layout(plan.profile) : undefined;

	return initWiki(wiki, { client, git: request.git, byAgent: false, layout });
}

async function planOf(wiki: Wiki, kind: SetUpKind): Promise<SetUpPlan> {
	const fresh = kind === "beside" && (await freshProfile(wiki.manifest.files, wiki.host.files));
	const layout = fresh ? new Layout(fresh.profile) : await layoutWith(wiki, { byAgent: false });

	return {
		kind,
		profile: layout.profile,
		creates: await missingParts(wiki, layout),
		spared: fresh ? fresh.spared : [],
	};
}

function classify({ tracker, manifest: { files }, exists, profile }: Wiki): SetUpOffer["vault"] {
	if (tracker.profile.declared) return "declared";

	const notes = files.all().filter(({ path }) => isNote(path));

	if (!exists) return notes.length === 0 ? "empty" : "notes";

	const isShared = notes.some(
		({ path, role }) => role === "other" && !isRulesName(path) && !isAboutTheRepository(path),
	);

	const signs = [profile.index, profile.log, profile.rules[0] ?? ""].filter((path) =>
		files.get(path),
	);

	return isShared && signs.length < 2 ? "lookalike" : "found";
}
