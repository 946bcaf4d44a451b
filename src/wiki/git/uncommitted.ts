import type { Change } from "../../changes/edit";
import { isStatePath, statePath } from "../../changes/state-folder";
import type { Writer } from "../../changes/writer";
import { decodeText, encodeText } from "../../markdown/text";
import type { Host } from "../../vault/host";

const VERSION = 1;

/** What a commit needs to know of a change. */
export interface PendingChange extends Pick<Change, "id" | "client" | "action" | "group"> {
	readonly paths: readonly string[];
}

export function toPending({ id, client, action, group, edits, adopted }: Change): PendingChange {
	const written = edits.map(({ path }) => path).filter((path) => !isStatePath(path));

	return { id, client, action, group, paths: [...new Set([...written, ...(adopted ?? [])])] };
}

/** This device's changes that wait for a commit: a line of JSON each, shared by every process. */
export class Uncommitted {
	readonly #path: string;

	constructor(
		private readonly host: Host,
		private readonly writer: Writer,
	) {
		this.#path = statePath(host, "uncommitted.jsonl");
	}

	/** The caller holds the vault's lock. */
	add(change: PendingChange): Promise<void> {
		return this.host.files.append(this.#path, encode([change]));
	}

	/** Oldest first. */
	async read(): Promise<PendingChange[]> {
		return decode(await this.host.files.read(this.#path));
	}

	/**
	 * Strikes paths from the changes that were `seen` before the commit, whichever client made them.
	 * A later change to the same file may have missed that commit, and so still waits.
	 */
	async settle(seen: readonly PendingChange[], settled: readonly string[]): Promise<void> {
		const ids = new Set(seen.map(({ id }) => id));
		const struck = new Set(settled);

		const rest = (change: PendingChange): PendingChange =>
			ids.has(change.id)
				? { ...change, paths: change.paths.filter((path) => !struck.has(path)) }
				: change;

		if (seen.length === 0) return;

		await this.writer.apply({
			client: "sparks",
			action: "commit",
			guards: [],

			plan: async (draft) => {
				const changes = decode(await draft.read(this.#path)).map(rest);
				const left = changes.filter(({ paths }) => paths.length > 0);

				await draft.write(this.#path, left.length > 0 ? encode(left) : undefined);
			},
		});
	}
}

/** Starting on a new line keeps a record that a crash cut short from spoiling the next. */
function encode(changes: readonly PendingChange[]): Uint8Array {
	return encodeText(
		changes.map((change) => `\n${JSON.stringify({ version: VERSION, ...change })}`).join(""),
	);
}

function decode(bytes: Uint8Array | undefined): PendingChange[] {
	return (bytes ? decodeText(bytes).text.split("\n") : []).flatMap((line) => {
		try {
			const record = JSON.parse(line) as PendingChange;

			return Array.isArray(record.paths) ? [record] : [];
		} catch {
			return [];
		}
	});
}
