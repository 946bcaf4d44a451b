import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** The sample pages share their prose, and tests add pages without listing them. */
const PROFILE = `---
page_folders: [wiki]
source_folders: [raw]
inbox: inbox.md
index: wiki/index.md
log: wiki/log.md
ledger: wiki/ingested.md
required: [title, type]
on_finalize: [log]
git: "off"
checks_off: [duplicate-pages, unindexed-pages]
---
`;

const PROSE =
	"A starter is a culture of wild yeast. It is fed with flour and water each day. " +
	"A warm kitchen makes it rise sooner. A cold one gives it more flavour.";

/** A page that lint has nothing against, apart from what `body` adds. The body is on line 9. */
export function page(title: string, body = "", properties = "sources: []") {
	return `---\ntitle: ${title}\ntype: concept\n${properties}\n---\n\n${PROSE}\n\n${body}\n`;
}

/** A local date, as YYYY-MM-DD. */
export function daysAgo(days: number) {
	const day = new Date();

	day.setDate(day.getDate() - days);

	return day.toLocaleDateString("sv");
}

export const INBOX =
	"# Inbox\n\n---\n2026-12-01\nRye ferments faster.\n\n---\n2026-12-02\nSalt slows it.\n";

/** Two healthy pages and two captures. */
export function sampleWiki(more: Record<string, string | Uint8Array> = {}) {
	return {
		"Sparks.md": PROFILE,
		"inbox.md": INBOX,
		"wiki/index.md": "# Index\n\n- [[Starter]]\n- [[Levain]]\n",
		"wiki/log.md": "# Log\n",
		"wiki/Starter.md": page("Starter", "See [[Levain]]."),
		"wiki/Levain.md": page("Levain", "See [[Starter]]."),
		...more,
	};
}

/** The files in a real folder, which lasts until the test ends. */
export function folderWith(files: Record<string, string | Uint8Array>) {
	const folder = realpathSync(mkdtempSync(join(tmpdir(), "sparks-vault-")));

	for (const [path, content] of Object.entries(files)) {
		mkdirSync(dirname(join(folder, path)), { recursive: true });
		writeFileSync(join(folder, path), content);
	}

	onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));

	return folder;
}
