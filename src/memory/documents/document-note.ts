import type { Draft } from "../../changes/draft";
import { bodyStartOf, readFrontmatter, splitFrontmatter } from "../../markdown/frontmatter";
import { tidyLines } from "../../markdown/lines";
import type { Properties } from "../../markdown/metadata";
import { stringsOf } from "../../markdown/properties";
import { lineEndingOf, withLineEndings } from "../../markdown/text";
import type { Memory } from "../memory";
import { digestOf } from "../notes/digest";
import { FORMAT, propertiesIn, withProperties } from "../notes/format";
import { hasNamesake } from "../notes/names";
import { checkInSight, type Note } from "../notes/note-folder";
import { findDocument, homesOf } from "./document-names";

/** The digests of the lines that `consolidate` wrote. A line that is edited becomes the person's. */
const FACT_LINES = "fact_lines";

/** A document is its note's body. Any properties are no part of it, and are kept. */
export class DocumentNote {
	readonly content: string;
	readonly #digests: ReadonlySet<string>;

	constructor(readonly note: Note) {
		this.content = tidyLines(note.text.slice(bodyStartOf(note.text)));
		this.#digests = digestsIn(propertiesIn(note.path, note.text));
	}

	/** For a change. A document that does not exist is an empty one, at the path that it would have. */
	static async open(memory: Memory, draft: Draft, doc: string): Promise<DocumentNote> {
		const [plain, suffixed] = homesOf(memory, doc);
		const home = hasNamesake(memory.manifest, plain) ? suffixed : plain;
		const path = (await findDocument(memory, doc)) ?? home;

		await checkInSight(memory, path);

		return new DocumentNote({ path, text: (await draft.readText(path)) ?? "" });
	}

	get lines(): string[] {
		return this.content === "" ? [] : this.content.split("\n");
	}

	get factLines(): string[] {
		return this.lines.filter((line) => this.isFactLine(line));
	}

	/** All that a person or an agent wrote, which `consolidate` leaves alone. */
	get ownText(): string {
		return tidyLines(this.lines.filter((line) => !this.isFactLine(line)).join("\n"));
	}

	/** Fact lines are no part of it, since they can be made again. */
	get revision(): string {
		return digestOf(this.ownText);
	}

	isFactLine(line: string): boolean {
		return this.#digests.size > 0 && this.#digests.has(digestOf(line));
	}

	/** Plans the new content, of whose lines `factLines` are those made from facts. */
	async save(draft: Draft, content: string, factLines: readonly string[]): Promise<DocumentNote> {
		const { path, text } = this.note;
		const digests = factLines.map(digestOf).join(" ");

		if (content === this.content && digests === this.factLines.map(digestOf).join(" ")) return this;

		const ending = lineEndingOf(text);
		const body = withLineEndings(content === "" ? "" : `${content}\n`, ending);
		let head = text.slice(0, bodyStartOf(text));

		if (head !== "" && !head.endsWith("\n")) head += ending;

		// Content that opens like properties needs real ones above it, or it would be taken for them.
		if (digests !== "" || this.#digests.size > 0 || (head === "" && splitFrontmatter(body))) {
			const changed = withProperties(path, head, { ...FORMAT, [FACT_LINES]: digests || null });

			head = withLineEndings(changed, ending);
		}

		await draft.writeText(path, head + body);

		return new DocumentNote({ path, text: head + body });
	}
}

/** Part of any note, less its copies of facts, which may be older than the facts themselves. */
export function withoutFactLines(note: Note, passage: string): string {
	if (!note.text.slice(0, bodyStartOf(note.text)).includes(FACT_LINES)) return passage;

	const frontmatter = readFrontmatter(note.text);
	const digests = digestsIn(frontmatter.state === "valid" ? frontmatter.properties : {});
	const lines = passage.split(/\r?\n/).filter((line) => !digests.has(digestOf(line)));

	return lines.join("\n").trim();
}

function digestsIn(properties: Properties): Set<string> {
	return new Set(stringsOf(properties[FACT_LINES]).flatMap((each) => each.split(" ")));
}
