import { readdirSync, type Dirent } from "node:fs";
import { join } from "node:path";
import { learningsFolder } from "../../memory/learnings/list";
import { ownersOf } from "../../memory/learnings/owners";
import { ALL_PROJECTS } from "../../memory/learnings/project-name";
import { isReachedByLink, toDiskPath } from "../../node/disk-paths";
import { homeOfVault, readRecord, writeRecord } from "../../node/home";
import { GO_CONFIG_PATH } from "../../vault/go-config";
import { compareText, isHidden, isNote } from "../../vault/paths";
import { PROFILE_PATH } from "../../vault/profile";
import { readLearning, type ScreenedLearning } from "./learning-reader";
import { buildStamp, isSameStamp, stampOf, type Stamp } from "./stamps";
import { saveTable } from "./trigger-table";
import { openVaultReader } from "./vault-reader";

interface Entry {
	readonly path: string;
	readonly stamp: Stamp;
	readonly learning: ScreenedLearning;
}

/**
 * The learnings that hold in a project, as the disk has them now, with no need of the manifest or
 * of Obsidian. It reads only the notes that have changed, and saves the project's trigger table.
 */
export async function learningsFor(root: string, project: string): Promise<ScreenedLearning[]> {
	const survey = new Survey();

	for (const name of [PROFILE_PATH, GO_CONFIG_PATH]) survey.stamp(join(root, name));

	const vault = await openVaultReader(root);
	const folder = learningsFolder(vault);
	const top = toDiskPath(root, folder);
	const file = join(homeOfVault(root), "learnings.json");
	const known = entriesAt(file);
	const entries: Entry[] = [];

	// As everywhere in Sparks, a note behind a symbolic link is not read.
	if (isReachedByLink(root, top)) survey.stamp(`${top}/`);
	else survey.walk(top, folder);

	for (const [path, stamp] of survey.notes) {
		const entry = vault.isMemory(path) ? known.get(path) : undefined;
		const isCurrent = entry !== undefined && isSameStamp(entry.stamp, stamp);
		const text = isCurrent ? undefined : await vault.textOf(path);

		if (isCurrent) entries.push(entry);
		else if (text !== undefined)
			entries.push({ path, stamp, learning: await readLearning(path, text) });
	}

	const learnings = inForce(entries, folder, project);

	try {
		if (entries.length !== known.size || entries.some((each) => each !== known.get(each.path)))
			writeRecord(file, { build: buildStamp(), entries });

		saveTable({ root, project }, survey.stamps, learnings);
	} catch {
		// The home is read-only, so the next hook reads every note again.
	}

	return learnings;
}

function entriesAt(file: string): Map<string, Entry> {
	const { build, entries } = readRecord(file) ?? {};
	const isUsable = build === buildStamp() && Array.isArray(entries);

	return new Map(isUsable ? (entries as Entry[]).map((entry) => [entry.path, entry]) : []);
}

/** The project's own first, and of each kind the latest. Its own hides a namesake that is for all. */
function inForce(entries: readonly Entry[], folder: string, project: string): ScreenedLearning[] {
	const declared = new Map(entries.map(({ path, learning }) => [path, learning.declared]));
	const ownerOf = ownersOf(folder, declared, project);

	const ownedBy = (owner: string): ScreenedLearning[] =>
		entries
			.filter(({ path }) => ownerOf(path) === owner)
			.map(({ learning }) => learning)
			.sort((a, b) => compareText(b.updated, a.updated) || compareText(a.name, b.name));

	const own = project === ALL_PROJECTS ? [] : ownedBy(project);
	const taken = new Set(own.map(({ name }) => name));

	return [...own, ...ownedBy(ALL_PROJECTS).filter(({ name }) => !taken.has(name))];
}

class Survey {
	/** By absolute path. A folder's ends with a slash. */
	readonly stamps = new Map<string, Stamp>();
	/** By path in the vault. */
	readonly notes = new Map<string, Stamp>();

	stamp(absolute: string): Stamp {
		const stamp = stampOf(absolute, Date.now());

		this.stamps.set(absolute, stamp);

		return stamp;
	}

	walk(absolute: string, folder: string): void {
		this.stamp(`${absolute}/`);

		for (const child of childrenOf(absolute).filter(({ name }) => !isHidden(name))) {
			const [onDisk, path] = [
				join(absolute, child.name),
				`${folder}/${child.name.normalize("NFC")}`,
			];

			if (child.isDirectory()) this.walk(onDisk, path);
			else if (child.isFile() && isNote(path)) this.notes.set(path, this.stamp(onDisk));
		}
	}
}

function childrenOf(absolute: string): Dirent[] {
	try {
		return readdirSync(absolute, { withFileTypes: true });
	} catch {
		return [];
	}
}
