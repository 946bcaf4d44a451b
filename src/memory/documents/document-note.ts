import type { Draft } from "../../changes/draft";
import { splitFrontmatter } from "../../markdown/frontmatter";
import { tidyLines } from "../../markdown/lines";
import { stringsOf } from "../../markdown/properties";
import { lineEndingOf, withLineEndings } from "../../markdown/text";
import type { Memory } from "../memory";
import { digestOf } from "../notes/digest";
import { bodyStartOf, FORMAT, propertiesIn, withProperties } from "../notes/format";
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
		const digests = stringsOf(propertiesIn(note.path, note.text)[FACT_LINES]);

		this.content = tidyLines(note.text.slice(bodyStartOf(note.text)));
		this.#digests = new Set(digests.flatMap((each) => each.split(" ")));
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

		const body = withLineEndings(content === "" ? "" : `${content}\n`, lineEndingOf(text));
		const ending = lineEndingOf(text);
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
