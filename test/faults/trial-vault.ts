import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";

/** Each visible file's text, by its path. */
export type Notes = ReadonlyMap<string, string>;

const PAGES = 8;
const LOCK_EXPIRY_MS = 10_000;

const PROFILE = `---
sparks_format: 1
page_folders: [wiki]
source_folders: [raw]
inbox: inbox.md
index: wiki/index.md
log: wiki/log.md
ledger: wiki/ingested.md
collections_folder: wiki/collections
on_finalize: [collections, index, log]
git: "off"
---
`;

/** A small wiki and a Sparks home on the real disk, and the hands of the person who owns them. */
export class TrialVault {
	readonly folder: string;
	readonly root: string;
	readonly home: string;
	/** Every line that the person has written. No two are alike. */
	written: string[] = [];
	/** The id of the user whose files these are, if that is not the one who runs the test. */
	#owner: number | undefined;
	#serial = 1000;

	constructor(parent = tmpdir()) {
		this.folder = fs.realpathSync(fs.mkdtempSync(join(parent, "sparks-faults-")));
		this.root = join(this.folder, "vault");
		this.home = join(this.folder, "home");

		fs.mkdirSync(this.home);
		this.write("Sparks.md", PROFILE);
		this.write("inbox.md", "# Inbox\n");
		this.write("wiki/index.md", `# Index\n\n${this.newLine()}\n`);
		this.write("wiki/log.md", `# Log\n\n${this.newLine()}\n`);

		for (let page = 0; page < PAGES; page++) this.addPage();
	}

	newName(kind: string): string {
		return `${kind} ${this.#serial++}`;
	}

	/** The caller must write it somewhere, since from now on it is looked for. */
	newLine(): string {
		const line = `${this.newName("Thought")} of mine, naïve as it is.`;

		this.written.push(line);

		return line;
	}

	/** A new line to go at the end of a note. In the inbox or an archive, it is an entry of its own. */
	newEnding(path: string): string {
		const line = this.newLine();

		if (path === "inbox.md") return `\n---\n\n${line}\n`;
		if (path.startsWith("raw/inbox/"))
			return `\n## c-${String(this.#serial).padStart(8, "0")}\n\n${line}\n`;

		return `\n${line}\n`;
	}

	/** Some pages are saved as Windows does, and some take more than one block of the disk. */
	addPage(): string {
		const path = `wiki/topics/${this.newName("Topic")}.md`;
		const filler = "Words that take up room. ".repeat(this.#serial % 4 === 0 ? 300 : 3).trim();
		const text = `---\ntype: concept\n---\n\n${this.newLine()}\n\n${filler}\n\n${this.newLine()}\n`;

		this.write(path, this.#serial % 5 === 0 ? `\ufeff${text.replaceAll("\n", "\r\n")}` : text);

		return path;
	}

	pages(): string[] {
		return [...this.notes().keys()].filter((path) => /^wiki\/topics\/\w+ \d+\.md$/.test(path));
	}

	write(path: string, content: string | Uint8Array): void {
		fs.mkdirSync(dirname(this.at(path)), { recursive: true });
		fs.writeFileSync(this.at(path), content);
		if (this.#owner !== undefined) this.giveTo(this.#owner);
	}

	append(path: string, text: string): void {
		fs.appendFileSync(this.at(path), text);
	}

	giveTo(owner: number): void {
		this.#owner = owner;
		execFileSync("chown", ["-R", `${owner}:${owner}`, this.folder]);
	}

	at(path: string): string {
		return join(this.root, path);
	}

	/** Hidden files do not count: text that is only in the history or the trash is lost. */
	notes(): Notes {
		const paths = filesIn(this.root).map((path) => relative(this.root, path));
		const visible = paths.filter((path) => !/(^|\/)\./.test(path));

		return new Map(visible.map((path) => [path, fs.readFileSync(this.at(path), "utf8")]));
	}

	/** The whole path of the journal, if a change is under way or was cut off. */
	journal(): string | undefined {
		return filesIn(this.at(".sparks")).find((path) => path.endsWith("/journal"));
	}

	/** Makes a dead process's lock as old as waiting for it would. */
	ageLock(): void {
		const then = new Date(Date.now() - 2 * LOCK_EXPIRY_MS);

		for (const path of [".sparks/lock", ".sparks/lock-takeover"].map((each) => this.at(each))) {
			if (fs.existsSync(path)) fs.utimesSync(path, then, then);
		}
	}

	/** Takes the notes whose paths hold this text out of the vault, with what only they held. */
	fileAway(part: string): void {
		for (const path of this.notes().keys()) if (path.includes(part)) fs.rmSync(this.at(path));

		const all = [...this.notes().values()].join("\0");

		this.written = this.written.filter((line) => all.includes(line));
	}

	remove(): void {
		fs.rmSync(this.folder, { recursive: true, force: true });
	}
}

/** Whole paths, sorted. */
export function filesIn(folder: string): string[] {
	if (!fs.existsSync(folder)) return [];

	return fs
		.readdirSync(folder, { withFileTypes: true })
		.flatMap((entry) => {
			const path = join(folder, entry.name);

			return entry.isDirectory() ? filesIn(path) : [path];
		})
		.sort();
}
