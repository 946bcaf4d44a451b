import { readDestination } from "../link-targets";
import { parseNote } from "../parse-note";
import { replaceValues } from "./edit-properties";
import type { WrittenLink } from "./link-spelling";
import { tryEditing } from "./property-block";
import { applySplices } from "./splice";

const UNSAFE_IN_DESTINATION: Readonly<Record<string, string>> = {
	" ": "%20",
	"%": "%25",
	"(": "%28",
	")": "%29",
};

/** Is given both without the `#`. It answers with "" to take the anchor off, or nothing to leave it. */
type Chooser = (target: string, subpath: string) => string | undefined;

/** Gives other anchors to links in the body and in properties. Their paths and labels stay. */
export function reanchorLinks(text: string, choose: Chooser): string {
	const { links, propertyLinks } = parseNote(text);
	const inProperties = new Map(propertyLinks.map((link) => [link.original, link]));

	const body = applySplices(
		text,
		links.flatMap((link) => {
			const respelt = reanchored(link, choose);

			return respelt === undefined ? [] : [{ start: link.start, end: link.end, text: respelt }];
		}),
	);

	const inValue = (value: string): string | undefined => {
		const link = inProperties.get(value);

		return link && reanchored(link, choose);
	};

	return tryEditing(() => replaceValues(body, inValue)) ?? body;
}

function reanchored({ link, original }: WrittenLink, choose: Chooser): string | undefined {
	const hash = link.indexOf("#");
	const subpath = hash === -1 ? undefined : choose(link.slice(0, hash), link.slice(hash + 1));

	if (subpath === undefined || (subpath === "" && hash === 0)) return undefined;

	const anchor = subpath && `#${subpath}`;

	if (original.endsWith("]]")) {
		const end = original.search(/\\?\||\]\]$/);

		return original.slice(0, original.indexOf("#")) + anchor + original.slice(end);
	}

	const tail = readDestination(original, original.lastIndexOf("](") + 1);
	if (!tail?.destination.includes("#")) return undefined;

	const { start, destination, angled } = tail;
	const encoded = anchor.replace(/[ %()]/g, (unsafe) => UNSAFE_IN_DESTINATION[unsafe] ?? unsafe);

	return (
		original.slice(0, start + destination.indexOf("#")) +
		(angled ? anchor : encoded) +
		original.slice(start + destination.length)
	);
}
