import { scratchFolder } from "../node/scratch";
import { runSparks, type RunOptions } from "../support/cli";

/** A page that passes every check, provided that its source exists and something links to it. */
export function page(title: string, body = "", source = "raw/notes.md"): string {
	const properties = `title: ${title}\ntype: concept\nmaturity: seed\nsources: ["${source}"]`;
	const dates = "created: 2020-01-01\nupdated: 2999-01-01";

	return `---\n${properties}\n${dates}\n---\nIt is one thing. It is also another. It is a third.\n${body}\n`;
}

export const HEALTHY_PAGES = {
	"raw/notes.md": "Some notes.\n",
	"wiki/concepts/Ada.md": page("Ada", "See [[Babbage]]."),
	"wiki/concepts/Babbage.md": page("Babbage", "See [[Ada]]."),
};

/** A healthy wiki on the disk, with these files on top, and the command run inside it. */
export function sampleWiki(files: Record<string, string> = {}) {
	const root = scratchFolder({ "Sparks.md": "", "inbox.md": "", ...HEALTHY_PAGES, ...files });

	const sparks = (...args: string[]) => runSparks(args, { cwd: root });

	return { root, sparks, json: (...args: string[]) => jsonOf(args, { cwd: root }) };
}

/** What a command that must succeed prints with `--json`. */
export async function jsonOf(args: string[], options: RunOptions = {}) {
	const { code, stdout, stderr } = await runSparks([...args, "--json"], options);
	if (code !== 0) throw new Error(`sparks ${args.join(" ")} failed: ${stderr}`);

	return JSON.parse(stdout);
}
