// What the dialogs and the settings say alike.
import type { Access } from "../../operations/operation";
import { count } from "../../vault/wording";
import type { ClientTerms } from "../bridge/bridge-store";

export const NO_BRIDGE_HERE =
	"An agent reaches the wiki through a small local server, which Obsidian can run only on a computer. " +
	"Capture, lint and ingest all work here. Connect your agent on a computer that has this vault.";

export const ACCESS_NAMES: Record<Access, string> = {
	write: "Read and write",
	read: "Read only",
};

/** "Read only · wiki and memory tools". */
export function limitsOf({ access, toolSets }: ClientTerms): string {
	return `${ACCESS_NAMES[access]} · ${toolSets.join(" and ") || "no"} tools`;
}

export function lastUseOf(time: number | undefined, now = Date.now()): string {
	// Not "never": a token may be older than the keeping of this time.
	if (time === undefined) return "No use recorded";

	const minutes = Math.floor((now - time) / 60_000);
	const hours = Math.floor(minutes / 60);

	if (minutes < 2) return "Used just now";
	if (hours < 1) return `Used ${minutes} minutes ago`;
	if (hours < 24) return `Used ${count(hours, "hour")} ago`;

	return `Used ${count(Math.floor(hours / 24), "day")} ago`;
}
