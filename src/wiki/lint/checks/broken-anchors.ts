import type { Database } from "../../../manifest/database";
import { areNear, type LooseName, looseName } from "../../../manifest/loose-names";
import type { Heading } from "../../../markdown/metadata";
import { matchHeadings } from "../../../markdown/sections";
import { fold } from "../../../vault/paths";
import { clip } from "../../../vault/wording";
import type { Check, Finding } from "../check";
import { causeId } from "../grouping";
import type { LinkRow } from "../link-rows";

/** A footnote, which the manifest does not keep, or what a plugin reads, such as `^frame=1`. */
const NOT_OURS = /^\[\^|^\^.*=|^[#\s]*$/;
const SHORTEST_START = 3;

interface AnchoredLink extends LinkRow {
	readonly subpath: string;
	readonly resolved: number;
}

/** Only a parsed note has headings and blocks, so what follows the `#` of a PDF is left alone. */
export const brokenAnchors: Check = {
	name: "broken-anchors",
	title: "Broken anchors",
	summary: "a link to a heading or a block that its note does not have",
	severity: "warning",

	find({ db, files, layout, isPromised }) {
		const links = db.rows<AnchoredLink>(
			`SELECT links.file, line, kind, target, subpath, resolved FROM linted
			CROSS JOIN links INDEXED BY links_with_subpaths ON links.file = linted.id AND subpath <> ''
			CROSS JOIN notes ON notes.file = resolved
			WHERE role IN ('page', 'index', 'tasks') AND NOT plain`,
		);

		const anchors = new Map<number, Anchors>();

		return links.flatMap((link) => {
			const { file, target, subpath, resolved } = link;
			const path = files.withId(resolved)?.path ?? "";

			// To say which headings a private note lacks is to give its text away.
			if (NOT_OURS.test(subpath) || !layout.isReachable(path) || isPromised(target, file))
				return [];

			const own = anchors.get(resolved) ?? new Anchors(db, resolved);

			anchors.set(resolved, own);

			return own.has(subpath) ? [] : [findingOf(link, path, own)];
		});
	},
};

function findingOf(link: AnchoredLink, path: string, anchors: Anchors): Finding {
	const { file, line, subpath } = link;
	const kind = subpath.startsWith("^") ? "block" : "heading";
	const near = kind === "heading" ? anchors.headingNear(subpath) : undefined;
	const target = `${link.target}#${subpath}`;

	const advice = near
		? `Did you mean "${clip(near)}"?`
		: `Add that ${kind} to ${path}, or link to another.`;

	return {
		file,
		line,
		target,
		message: `${kind} not found: [[${clip(target)}]]. ${advice}`,
		cause: {
			id: causeId("anchor", path, subpath),
			noun: "link",
			summary: `to the missing ${kind} "${clip(subpath)}" of ${path}`,
			remedy: advice,
		},
	};
}

/** The places in one note that a link can lead to. */
class Anchors {
	readonly #headings: readonly Heading[];
	readonly #verdicts: Map<string, boolean>;
	#names: readonly (LooseName & { readonly text: string })[] | undefined;

	constructor(
		private readonly db: Database,
		private readonly file: number,
	) {
		this.#headings = db.rows<Heading>(
			`SELECT text, level, line, 0 AS start, 0 AS "end" FROM headings WHERE file = ? ORDER BY line`,
			file,
		);

		this.#verdicts = new Map(this.#headings.map(({ text }) => [text, true]));
	}

	has(subpath: string): boolean {
		if (subpath.startsWith("^")) {
			const sql = "SELECT 1 FROM blocks WHERE file = ? AND id = ?";

			return this.db.values(sql, this.file, fold(subpath.slice(1).trim())).length > 0;
		}

		const verdict =
			this.#verdicts.get(subpath) ?? matchHeadings(this.#headings, subpath).length > 0;

		this.#verdicts.set(subpath, verdict);

		return verdict;
	}

	/** One that is spelt otherwise, as in a web address, or that has since been lengthened. */
	headingNear(subpath: string): string | undefined {
		const wanted = looseName(fold(subpath.slice(subpath.lastIndexOf("#") + 1)));
		const { form } = wanted;
		const names = (this.#names ??= this.#headings.map(({ text }) => {
			return { text, ...looseName(fold(text)) };
		}));

		const near =
			names.find((name) => areNear(wanted, name)) ??
			names.find((name) => form.length >= SHORTEST_START && name.form.startsWith(form));

		return near?.text;
	}
}
