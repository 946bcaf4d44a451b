import { locateInVault, type Draft } from "../changes/draft";
import { NEW_INBOX } from "../markdown/captures/inbox";
import { GO_CONFIG_PATH } from "../vault/go-config";
import type { Layout } from "../vault/layout";
import { joinPath } from "../vault/paths";
import { DEFAULT_PROFILE, PROFILE_PATH } from "../vault/profile";
import { layoutWith, type FolderChoice } from "./chosen-folders";
import { planAgentFile } from "./contract/agent-file";
import type { Agent, AgentFileResult } from "./contract/agents";
import { makeRepository, offerRepository, type RepositoryResult } from "./git/repository";
import { NEW_LOG } from "./log";
import { newProfileNote } from "./profile-note";
import type { Wiki } from "./wiki";

const NEW_INDEX = "# Wiki Index\n";

const GIT_IS_OFF = `Sparks makes no further commits until git is set to ingest or write in ${PROFILE_PATH}.`;

export interface InitRequest extends FolderChoice {
	readonly client: string;
	readonly agent?: Agent;
	readonly force?: boolean;
	/** Make a repository. */
	readonly git?: boolean;
	/** In place of the one that the vault and the chosen folders would give. */
	readonly layout?: Layout;
}

export interface InitResult extends RepositoryResult {
	readonly vault_root: string;
	/** Folders end in a slash. */
	readonly created: readonly string[];
	/** Present when an `agent` was named. */
	readonly agent_file?: AgentFileResult;
	readonly warnings: readonly string[];
}

/** Makes what is missing, and overwrites nothing but the contract in an agent's file. */
export async function initWiki(wiki: Wiki, request: InitRequest): Promise<InitResult> {
	const { client, agent, force = false } = request;

	const { result, change } = await wiki.writer.apply({
		client,
		action: "init",
		guards: [],

		async plan(draft) {
			const layout = request.layout ?? (await layoutWith(wiki, request));
			const notes = await planNotes(wiki, draft, layout);

			return { notes, ...(agent && (await planAgentFile(wiki, draft, { agent, force, layout }))) };
		},
	});

	const { notes, file, warnings = [] } = result;
	const folders = await makeFolders(wiki);
	const written = change?.edits.map(({ path }) => path) ?? [];

	return {
		vault_root: wiki.host.vault.root,
		created: [...notes, ...(file?.outcome === "created" ? [file.path] : []), ...folders],
		agent_file: file,
		...(await (request.git ? makeRepository(wiki, written) : offerRepository(wiki))),
		warnings: [...warnings, ...(request.git && wiki.profile.git === "off" ? [GIT_IS_OFF] : [])],
	};
}

/** What init would make under this layout. Folders end in a slash. */
export async function missingParts(wiki: Wiki, layout: Layout): Promise<string[]> {
	const notes = await missingNotes(wiki, layout);
	const folders = await missingFolders(wiki, layout);

	return [...notes.keys(), ...folders.map((folder) => `${folder}/`)];
}

async function planNotes(wiki: Wiki, draft: Draft, layout: Layout): Promise<string[]> {
	const notes = await missingNotes(wiki, layout);

	for (const [path, text] of notes) await draft.writeText(path, text);

	return [...notes.keys()];
}

async function makeFolders(wiki: Wiki): Promise<string[]> {
	const { files } = wiki.host;
	const folders = await missingFolders(wiki, wiki.layout);

	for (const folder of folders) await files.makeFolder(await locateInVault(files, folder));

	return folders.map((folder) => `${folder}/`);
}

/** Each with the text that it starts with. */
async function missingNotes(wiki: Wiki, layout: Layout): Promise<Map<string, string>> {
	const { profile } = layout;

	const notes = new Map([
		[PROFILE_PATH, newProfileNote(profile)],
		[profile.inbox, NEW_INBOX],
		[profile.index, NEW_INDEX],
		[profile.log, NEW_LOG],
	]);

	// A profile outranks sparks.toml, whose settings would then no longer do anything.
	if (layout === wiki.layout && (await isPresent(wiki, GO_CONFIG_PATH))) notes.delete(PROFILE_PATH);

	for (const path of notes.keys()) if (await isPresent(wiki, path)) notes.delete(path);

	return notes;
}

async function missingFolders(wiki: Wiki, layout: Layout): Promise<string[]> {
	// A wiki with types of its own has its own places for them.
	const { types } = layout.profile;
	const usual = DEFAULT_PROFILE.types.every((type) => types.includes(type));

	const folders = new Set([
		joinPath(layout.sourceHome, "inbox"),
		joinPath(layout.sourceHome, "archive"),
		...(usual ? types.flatMap((type) => layout.folderFor(type) ?? []) : []),
	]);

	for (const folder of folders) if (await isPresent(wiki, folder)) folders.delete(folder);

	return [...folders];
}

/** In any case, since `Inbox.md` and `inbox.md` are one file on most devices. */
async function isPresent({ host, manifest }: Wiki, path: string): Promise<boolean> {
	return (
		manifest.files.spellingOf(path) !== undefined || (await host.files.stat(path)) !== undefined
	);
}
