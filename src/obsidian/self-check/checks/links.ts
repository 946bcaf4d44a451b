// Lint calls a link healthy by our own resolver, so that must agree with Obsidian's.
import { resolveSubpath } from "obsidian";
import { parseNote } from "../../../markdown/parse-note";
import { matchHeadings } from "../../../markdown/sections";
import { fileKey, linkKey, resolveLink } from "../../../vault/link-resolver";
import { type Assumption, insist } from "../trial";

const FILES = ["a/Twin @.md", "longer/Twin @.md", "a/Only @.md", "a/Data @.txt", "a/v1.2 @.md"];

/** Each is a name for the report, a link, and the folder that it is written in. */
const LINKS = [
	["a name", "Only @", "elsewhere"],
	["another case", "oNLY @", "elsewhere"],
	["with .md", "Only @.md", "elsewhere"],
	["a dot in a name", "v1.2 @", "elsewhere"],
	["an alias", "Alias @", "elsewhere"],
	["a title", "Title @", "elsewhere"],
	["an attachment", "Data @.txt", "elsewhere"],
	["an attachment without its extension", "Data @", "elsewhere"],
	["the end of a path", "longer/Twin @", "elsewhere"],
	["a wrong folder", "longer/Only @", "elsewhere"],
	["a relative path", "../longer/Twin @", "a"],
	["namesakes, one beside the note", "Twin @", "longer"],
	["namesakes, both elsewhere", "Twin @", "elsewhere"],
] as const;

const HEADINGS = "# Top\n\n## Rye: sour & dark\n\n## Wheat\n\nText\n";
const ANCHORS = ["Wheat", "wheat", "Top#Wheat", "Rye sour dark", "Barley", "Whe"];

export const linkResolution: Assumption = {
	id: "links",
	title: "A link leads where Sparks says it does",

	async test(trial) {
		const { app, scratch } = trial;
		const named = scratch.named("---\ntitle: Title @\naliases: [Alias @]\n---\n");
		const paths = FILES.map((name) => scratch.path(name));

		for (const name of FILES) {
			await (name.includes("Only") ? trial.indexed(name, named) : scratch.create(name, "Text"));
		}

		const unlike = LINKS.filter(([, written, folder]) => {
			const [link, from] = [scratch.named(written), scratch.path(`${folder}/From @.md`)];
			const candidates = paths.filter((path) => fileKey(path) === linkKey(link));
			const opened = app.metadataCache.getFirstLinkpathDest(link, from);

			return opened?.path !== resolveLink(link, from, candidates);
		});

		insist(unlike.length === 0, `Not for: ${unlike.map(([name]) => name).join("; ")}.`);
	},
};

export const headingLinks: Assumption = {
	id: "anchors",
	title: "A link finds the headings that Sparks finds",

	async test(trial) {
		const cache = await trial.indexed("headings @.md", HEADINGS);
		const { headings } = parseNote(HEADINGS);

		const unlike = ANCHORS.filter(
			(anchor) =>
				Boolean(resolveSubpath(cache, `#${anchor}`)) !== matchHeadings(headings, anchor).length > 0,
		);

		insist(unlike.length === 0, `Not for: ${unlike.map((anchor) => `#${anchor}`).join("; ")}.`);
	},
};
