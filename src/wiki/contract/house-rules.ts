import { bodyOf } from "../../markdown/frontmatter";
import { SparksError } from "../../vault/errors";
import { PROFILE_PATH } from "../../vault/profile";
import { prefixOf } from "../../vault/wording";
import { openNote } from "../pages/open-note";
import type { Wiki } from "../wiki";
import { withoutContracts } from "./contract-block";

interface Rules {
	readonly path: string;
	readonly text: string;
}

/** The body of the profile and the person's own schema notes, in at most `room` characters. */
export async function houseRules(wiki: Wiki, room: number): Promise<string> {
	const paths = [PROFILE_PATH, ...wiki.profile.rules].filter((path) =>
		wiki.manifest.files.get(path),
	);
	const notes = await Promise.all(paths.map((path) => readRules(wiki, path)));
	// Agents' files are often copies of one another.
	const written = notes.filter(
		({ text }, index) => text !== "" && notes.findIndex((each) => each.text === text) === index,
	);

	if (written.length === 0) return "";

	const heading = "# House rules\n\nWhere these differ from the conventions above, follow these.";
	const parts = [heading];
	let left = room - heading.length;

	written.forEach((note, index) => {
		const part = present(note, left / (written.length - index));

		parts.push(part);
		left -= part.length;
	});

	return parts.join("");
}

async function readRules(wiki: Wiki, path: string): Promise<Rules> {
	try {
		const { text = "" } = await openNote(wiki, path);

		const body = bodyOf(text).replace(/^\s*# House rules\s*(?:<!--[^]*?-->)?/, "");

		return { path, text: withoutContracts(body).replaceAll("\r\n", "\n").trim() };
	} catch (error) {
		if (!(error instanceof SparksError)) throw error;

		return { path, text: `(${error.message})` };
	}
}

function present({ path, text }: Rules, room: number): string {
	const lead = `\n\nFrom \`${path}\`:\n\n`;
	const notice = `\n\n(Cut short. Read the rest of \`${path}\` with sparks_read before you write.)`;

	if (lead.length + text.length <= room) return lead + text;

	return (
		lead + prefixOf(text, Math.max(0, Math.floor(room - lead.length - notice.length))) + notice
	);
}
