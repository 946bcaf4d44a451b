import { findEntries } from "../../markdown/log-entries";
import { isNewestFirst } from "../../markdown/log-form";
import { decodeText } from "../../markdown/text";
import { isSourceRole } from "../../vault/layout";
import { LIMITS } from "../../vault/limits";
import { compareText, isNote } from "../../vault/paths";
import type { LinkStyle } from "../../vault/profile";
import { clip, count, listSome } from "../../vault/wording";
import type { Wiki } from "../wiki";
import type { Proposal } from "./proposal";
import { FINDING_KEYS, FINDING_LABELS, type Finding, type FindingKey } from "./results";
import type { Usage } from "./usage";

const LINK_EXAMPLES: Readonly<Record<LinkStyle, string>> = {
	name: "by name, as in [[Page]]",
	path: "by path, as in [[folder/Page]]",
	markdown: "in Markdown, as in [Page](../folder/Page.md)",
};

const NOT_THERE = "Not there yet.";

type Evidence = Partial<Record<FindingKey, string>>;

/** Each setting of a proposal, with what in the vault speaks for it. */
export async function findingsOf(wiki: Wiki, proposal: Proposal): Promise<Finding[]> {
	const { profile } = proposal.layout;

	const evidence: Evidence = {
		...(await evidenceOfPlaces(wiki, proposal)),
		...evidenceOfConventions(proposal),
		on_finalize: "What Sparks then updates unasked: any of collections, index and log.",
		git: "When Sparks commits: off, ingest, or write for every change.",
	};

	return FINDING_KEYS.map((key) => ({
		key,
		label: FINDING_LABELS[key],
		value: [profile[key] ?? "name"]
			.flat()
			.map((item) => item || ".")
			.join(", "),
		evidence: evidence[key] ?? "",
	}));
}

/** The top folders, and then the loose notes, where notes would be out of agents' reach. */
export function leftOut({ manifest }: Wiki, { layout }: Proposal): string[] {
	const notes = manifest.files.all().filter(({ path }) => isNote(path));
	const topOf = (path: string): string => path.replace(/\/.*/s, "/");
	const opened = new Set(
		notes.flatMap(({ path }) => (layout.isReachable(path) ? topOf(path) : [])),
	);

	// A folder that is partly the wiki's is named one level further down.
	const places = notes
		.filter(({ path }) => !layout.isReachable(path))
		.map(({ path }) =>
			opened.has(topOf(path)) ? path.replace(/^([^/]*\/[^/]*\/).*/s, "$1") : topOf(path),
		);

	return [...new Set(places)].sort(
		(a, b) => Number(isNote(a)) - Number(isNote(b)) || compareText(a, b),
	);
}

async function evidenceOfPlaces(
	wiki: Wiki,
	{ layout, usage, reason }: Proposal,
): Promise<Evidence> {
	const { files } = wiki.manifest;
	const { inbox, index, log, rules } = layout.profile;
	const sources = files.all().filter(({ path }) => isSourceRole(layout.roleOf(path))).length;

	return {
		page_folders:
			`${count(usage.pages, "page")}, which agents may read and change. ${reason ?? ""}`.trim(),
		source_folders: `${count(sources, "file")}, which agents may read but never change.`,
		ignore: "Notes and folders that stand among these, and that Sparks leaves alone.",
		readable: "Other notes that agents may read, such as earlier parts of the log.",
		inbox: `${files.get(inbox) ? "Found." : NOT_THERE} It is where you capture thoughts.`,
		index: files.get(index) ? `It has ${count(linksIn(wiki, index), "link")}.` : NOT_THERE,
		log: await describeLog(wiki, log),
		rules:
			rules.length > 0
				? "Agents are given these, and follow them above Sparks’ own conventions."
				: "No CLAUDE.md, AGENTS.md or SCHEMA.md is in use.",
	};
}

function linksIn({ manifest: { db, files } }: Wiki, path: string): number {
	return (
		db.values<number>("SELECT count(*) FROM links WHERE file = ?", files.get(path)?.id ?? 0)[0] ?? 0
	);
}

async function describeLog({ host, manifest }: Wiki, path: string): Promise<string> {
	const file = manifest.files.get(path);

	if (!file) return NOT_THERE;

	const bytes = file.size <= LIMITS.noteBytes ? await host.files.read(path) : undefined;
	const text = bytes ? decodeText(bytes).text : "";
	const entries = findEntries(text);
	const onTop = isNewestFirst(text, entries);
	const newest = entries.at(onTop ? 0 : -1);

	if (!newest) return "No dated entry was found in it.";

	return `${count(entries.length, "entry", "entries")}, newest ${onTop ? "first" : "last"}. New ones will look like “${clip(newest.opening, 60)}”.`;
}

function evidenceOfConventions({ layout: { profile }, usage }: Proposal): Evidence {
	const spread = (keys: readonly string[]): string => {
		const pages = usage.pagesWith(keys);

		return pages === 0 ? "No page has it yet." : `On ${pages} of ${count(usage.pages, "page")}.`;
	};

	return {
		title_keys: spread(profile.title_keys),
		source_keys: spread(profile.source_keys),
		updated_keys: spread(profile.updated_keys),
		required:
			profile.required.length > 0
				? "Lint reports a page that lacks one. Sparks suggests only those that nearly every page has."
				: "None is required. Sparks suggests only those that nearly every page has.",
		types: describeValues(usage, "type", profile.types),
		maturities: describeValues(usage, "maturity", profile.maturities),
		link_style: `Agents are told to link ${LINK_EXAMPLES[profile.link_style ?? "name"]}. The styles are name, path and markdown.`,
		link_prefixes:
			profile.link_prefixes.length > 0
				? "Links write the first folder for the second. Obsidian cannot open them, but Sparks follows them."
				: "For links that write a folder by another name, as in en/ -> wiki-en/.",
	};
}

function describeValues(usage: Usage, key: string, allowed: readonly string[]): string {
	const tallies = usage.valuesOf(key).map(({ value, pages }) => `${pages} ${clip(value, 40)}`);
	const seen = tallies.length > 0 ? `In use: ${listSome(tallies)}.` : `No page has a ${key}.`;

	return `${seen} ${allowed.length > 0 ? "Lint reports any other value." : "Any value is allowed."}`;
}
