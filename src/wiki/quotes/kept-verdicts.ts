import type { FileRecord } from "../../manifest/file-table";
import type { Layout } from "../../vault/layout";
import { fileKey } from "../../vault/link-resolver";
import { quickHash } from "../../vault/quick-hash";
import type { Dependency } from "./dependents";
import { contentKey } from "./origin";
import { filesInside, filesSavedFrom, type WikiState } from "./resolver";
import type { Verdict } from "./verdict";

/** A page's verdicts, and all that they rest on besides the page and the profile. */
export interface Judgement {
	readonly verdicts: readonly Verdict[];
	readonly dependencies: readonly Dependency[];
}

const profileHashes = new WeakMap<Layout, number>();

/** The judgement that was last kept, if nothing that it rests on has changed since. */
export function keptJudgement(page: FileRecord, state: WikiState): Judgement | undefined {
	const [json] = state.manifest.db.values<string>(
		"SELECT judgement FROM verdicts WHERE file = ?",
		page.id,
	);

	if (json === undefined) return undefined;

	const kept = JSON.parse(json) as Judgement & { readonly stamp: number };

	return kept.stamp === stampOf(page, kept.dependencies, state) ? kept : undefined;
}

export function keepJudgement(page: FileRecord, judgement: Judgement, state: WikiState): void {
	const { manifest } = state;
	const stamp = stampOf(page, judgement.dependencies, state);

	manifest.db.run(
		"INSERT OR REPLACE INTO verdicts VALUES (?, ?)",
		page.id,
		JSON.stringify({ ...judgement, stamp }),
	);
	manifest.version++;
}

function stampOf(page: FileRecord, dependencies: readonly Dependency[], state: WikiState): number {
	const { layout } = state;
	const profileHash = profileHashes.get(layout) ?? quickHash(JSON.stringify(layout.profile));

	profileHashes.set(layout, profileHash);

	return quickHash(
		[profileHash, versionOf(page), ...dependencies.map((each) => stateOf(each, state))].join("\n"),
	);
}

function stateOf(dependency: Dependency, { manifest, entries }: WikiState): string {
	const space = dependency.indexOf(" ");
	const [kind, key] = [dependency.slice(0, space), dependency.slice(space + 1)];

	if (kind === "folder") return filesInside(key, manifest).map(versionOf).join();
	if (kind === "url") return filesSavedFrom(key, manifest).map(versionOf).join();

	const paths = manifest.files.pathsWithKey(key);

	if (kind === "link") return paths.join();

	return [
		...paths.flatMap((path) => manifest.files.get(path) ?? []).map(versionOf),
		...entries.filter(({ archive }) => fileKey(archive) === key).map(({ id }) => id),
	].join();
}

function versionOf(file: FileRecord): string {
	return `${file.path} ${contentKey(file)}`;
}
