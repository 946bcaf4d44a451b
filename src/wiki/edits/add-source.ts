import { sourceReferences } from "../../manifest/references";
import { addToProperty } from "../../markdown/edits/edit-properties";
import { respell } from "../../markdown/edits/link-spelling";
import { keyOf, PropertyBlock } from "../../markdown/edits/property-block";
import { applySplices } from "../../markdown/edits/splice";
import { inlineText } from "../../markdown/escape";
import { scanInline } from "../../markdown/inline-scanner";
import { splitLink } from "../../vault/link-resolver";
import { stemOf } from "../../vault/paths";
import type { Wiki } from "../wiki";
import { formOf, targetIn } from "./link-form";
import { LinkTargets, syntaxOf, type Link } from "./link-targets";

/** An item of a source property that leads to a file. */
interface Citation extends Link {
	readonly path: string;
	readonly subpath: string;
}

/**
 * Adds a source under the key that the page has, unless it is there. A file is cited as the page
 * cites its others. An address, prose, and a file with a remark go in as they are given.
 */
export async function withSource(
	wiki: Wiki,
	holder: string,
	text: string,
	given: string,
): Promise<string> {
	const { source_keys } = wiki.profile;
	const block = PropertyBlock.of(text);
	const pair = source_keys.map((key) => block.pairNamed(key)).find(Boolean);
	const key = pair ? keyOf(pair) : (source_keys[0] ?? "sources");

	const targets = new LinkTargets(wiki, await wiki.ingests.promisedArchives());
	const cite = (item: unknown): Citation[] => citationsIn(wiki, targets, holder, item);
	const present = [block.properties[key]].flat().flatMap(cite);
	const [wanted] = cite(given).filter((citation) => isNothingBut(given, citation));
	const model = present.at(-1);

	if (!wanted || !model) return addToProperty(text, key, [given]);

	const isThere = present.some(
		({ path, subpath }) => path === wanted.path && subpath === wanted.subpath,
	);

	return isThere ? text : addToProperty(text, key, [citedLike(model, wanted, targets) ?? given]);
}

function citationsIn(wiki: Wiki, targets: LinkTargets, holder: string, item: unknown): Citation[] {
	// YAML reads an unquoted [[link]] as a list inside a list.
	const value = Array.isArray(item) ? `[[${item.flat().join(", ")}]]` : item;
	if (typeof value !== "string") return [];

	const links = scanInline(value)
		.filter(({ kind }) => kind !== "tag")
		.map(({ value: link, start, end }) => {
			const { path: target, subpath } = splitLink(link);

			return { target, subpath, syntax: syntaxOf(value.slice(start, end)) };
		});

	const named = links.length > 0 ? links : plainlyNamed(wiki, value);

	return named.flatMap((link) => {
		const path = targets.resolve({ ...link, holder });

		// To spell out the path of a private note would give it away.
		return path && wiki.layout.isReachable(path) ? [{ ...link, holder, path }] : [];
	});
}

function plainlyNamed({ profile }: Wiki, value: string): Omit<Citation, "holder" | "path">[] {
	return sourceReferences(value, 1, profile).map(({ target, subpath }) => ({
		target,
		subpath,
		syntax: "plain",
	}));
}

function isNothingBut(given: string, { target, subpath }: Citation): boolean {
	const link = subpath ? `${target}#${subpath}` : target;

	return given === link || given === `[[${link}]]`;
}

function citedLike(model: Citation, wanted: Citation, targets: LinkTargets): string | undefined {
	const anchor = wanted.subpath ? `#${wanted.subpath}` : "";
	const form = formOf(model, model.path, targets);

	// The name of a PDF always has its extension, and so tells nothing of how notes are cited.
	const extension = form.extension || (model.syntax !== "wikilink" && !model.path.endsWith(".md"));
	const path = targetIn({ ...form, extension }, wanted.path, model, targets);

	if (model.syntax === "plain") return path + anchor;

	const original =
		model.syntax === "wikilink"
			? `[[x${anchor}]]`
			: `[${inlineText(stemOf(wanted.path))}](x${anchor.replaceAll(" ", "%20")})`;

	const splices = respell({ link: `x${anchor}`, original }, { path }, () => false);

	return splices && applySplices(original, splices);
}
