import { locateInVault } from "../changes/draft";
import { NEW_INBOX } from "../markdown/captures/inbox";
import { joinPath } from "../vault/paths";
import { PROFILE_PATH } from "../vault/profile";
import { formatProfileProperties } from "../vault/profile-properties";
import type { AgentFileResult } from "./contract/agents";
import type { CommitResult } from "./git/results";
import { NEW_LOG } from "./log";
import type { Wiki } from "./wiki";

const NEW_INDEX = "# Wiki Index\n";

const NEW_HOUSE_RULES = `# House rules

<!-- The properties above give this vault's shape. Write below what your agent should know about
this wiki: what it is for, what to leave out, how you like pages written. It is given to the agent
after Sparks' own contract. -->
`;

export interface InitResult extends CommitResult {
	readonly vault_root: string;
	/** Folders end in a slash. */
	readonly created: readonly string[];
	/** Present when an `agent` was named. */
	readonly agent_file?: AgentFileResult;
	/** `possible` means that there is no repository, and `git: true` would make one. */
	readonly repository: "created" | "exists" | "possible" | "unavailable";
	readonly warnings: readonly string[];
}

/** Makes what is missing, and overwrites nothing. */
export async function initWiki(wiki: Wiki, client: string): Promise<InitResult> {
	const { result: created } = await wiki.writer.apply({
		client,
		action: "init",
		guards: [],

		async plan(draft) {
			const made: string[] = [];

			for (const [path, text] of starterNotes(wiki)) {
				if (await isPresent(wiki, path)) continue;

				await draft.writeText(path, text);
				made.push(path);
			}

			return made;
		},
	});

	return {
		vault_root: wiki.host.vault.root,
		created: [...created, ...(await makeFolders(wiki))],
		repository: "unavailable",
		warnings: [],
	};
}

function starterNotes({ profile }: Wiki): [path: string, text: string][] {
	return [
		[PROFILE_PATH, `---\n${formatProfileProperties(profile)}---\n\n${NEW_HOUSE_RULES}`],
		[profile.inbox, NEW_INBOX],
		[profile.index, NEW_INDEX],
		[profile.log, NEW_LOG],
	];
}

async function makeFolders(wiki: Wiki): Promise<string[]> {
	const { layout, host } = wiki;
	const made: string[] = [];

	const folders = [
		joinPath(layout.sourceHome, "inbox"),
		joinPath(layout.sourceHome, "archive"),
		...layout.profile.types.flatMap((type) => layout.folderFor(type) ?? []),
	];

	for (const folder of folders) {
		if (await isPresent(wiki, folder)) continue;

		await host.files.makeFolder(await locateInVault(host.files, folder));
		made.push(`${folder}/`);
	}

	return made;
}

/** In any case, since `Inbox.md` and `inbox.md` are one file on most devices. */
async function isPresent({ host, manifest }: Wiki, path: string): Promise<boolean> {
	return (
		manifest.files.spellingOf(path) !== undefined || (await host.files.stat(path)) !== undefined
	);
}
