import type { MemoryDisk } from "../../support/memory-host";
import { newWiki } from "../../support/test-vault";

export const TODAY = "raw/inbox/2026-12-25.md";

export function inboxOf(...entries: string[]) {
	return `# Inbox\n\n---\n\n${entries.map((entry) => `${entry}\n\n---\n\n`).join("")}`;
}

/** A new wiki with this inbox, and what prepare then returned. */
export async function prepared(inbox: string, input = {}) {
	const vault = await newWiki({ "inbox.md": inbox });

	return { ...vault, ingest: await vault.call("prepare_ingest", input) };
}

/** The text under each entry's heading, in all day files, oldest first. */
export function archived(disk: MemoryDisk) {
	return Object.entries(disk.notes())
		.filter(([path]) => path.startsWith("raw/inbox/"))
		.flatMap(([, text]) => text.split(/^## c-\w{8}$/m).slice(1))
		.map((text) => text.trim());
}

export function contents({ entries }: { entries: { content: string }[] }) {
	return entries.map(({ content }) => content);
}

export function numbered(count: number, stem = "Entry") {
	return Array.from({ length: count }, (_, index) => `${stem} ${index + 1}`);
}
