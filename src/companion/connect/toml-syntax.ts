import { parse, TomlError } from "smol-toml";
import { lineEndingOf } from "../../markdown/text";
import { configText } from "../../mcp/agent-config";
import { isFields, type Fields } from "../../memory/sessions/json-values";
import type { Path, SettingsSyntax } from "./settings-syntax";

const OPTIONS = { integersAsBigInt: "asNeeded" } as const;

/** A header, a key with its value, or a line with neither, which has no path. */
interface Statement {
	readonly text: string;
	readonly path?: Path;
	readonly isHeader?: boolean;
}

/**
 * Sets or removes a table such as `[a.b]`, or a key of one, a statement at a time. It cannot reach
 * into an inline table, so its caller has to check what the edit reads as.
 */
export const tomlSyntax: SettingsSyntax = {
	read(text) {
		try {
			return parse(text, OPTIONS);
		} catch (error) {
			if (!(error instanceof TomlError)) throw error;

			// The rest of the message quotes the file, which may hold a token.
			const cause = error.message.split("\n")[0]?.replace(/^Invalid TOML document: /, "");

			throw new Error(`it is not valid TOML on line ${error.line} (${cause})`);
		}
	},

	set(text, path, value) {
		const ending = lineEndingOf(text);
		const statements = statementsOf(text);
		const isReplaced = (each?: Statement): boolean => startsWith(each?.path, path);
		const table = path.slice(0, -1);

		// A table takes the blank line above it along, as it brought one.
		const kept = statements.filter((each, at) => {
			const next = statements[at + 1];

			return !isReplaced(each) && !(each.text.trim() === "" && next?.isHeader && isReplaced(next));
		});

		const join = (some: Statement[]): string => some.map((each) => each.text).join("");
		const closed = (head: string): string => (/(?:^|\n)$/.test(head) ? head : head + ending);
		const linesOf = (lines: string[]): string => lines.map((line) => line + ending).join("");

		if (value === undefined) return join(kept);

		if (isFields(value) && path.length === 2) {
			const head = closed(join(kept));

			return head + (head && ending) + linesOf(tableLines(path, value));
		}

		const header = kept.findIndex((each) => each.isHeader && each.path?.join() === table.join());
		const old = statements.find((each) => isReplaced(each) && each.path?.length === path.length);
		const at = old && !old.isHeader ? statements.indexOf(old) : header + 1;
		const [, pair] = tableLines(table, { [String(path.at(-1))]: value });
		const line = `${pair}${old && !old.isHeader ? commentOf(old) : ""}`;

		return closed(join(kept.slice(0, at))) + linesOf([line]) + join(kept.slice(at));
	},

	hasComment: (text, path) =>
		statementsOf(text).some((each) => startsWith(each.path, path) && commentOf(each) !== ""),
};

/** The header, and a line for each key. */
function tableLines([section, name]: Path, entry: Fields): string[] {
	const file = { base: "home", path: "", format: "toml", serversKey: String(section) } as const;

	return configText(file, String(name), entry).split("\n");
}

/** The fewest lines that parse by themselves are one statement, whatever a string in them holds. */
function statementsOf(whole: string): Statement[] {
	const statements: Statement[] = [];
	let table: Path = [];
	let text = "";

	for (const line of whole.match(/[^\n]*\n|[^\n]+/g) ?? []) {
		text += line;

		const data = parsed(text);
		if (!data) continue;

		const isHeader = text.trimStart().startsWith("[");
		const keys = keysOf(isHeader ? data : (parsed(withoutValue(text)) ?? data));

		if (isHeader) table = keys;

		const path = isHeader ? keys : [...table, ...keys];

		statements.push(keys.length === 0 ? { text } : { text, path, isHeader });
		text = "";
	}

	return statements;
}

/** So that the keys of an inline table are not taken for more of a dotted key. */
function withoutValue(text: string): string {
	return text.replace(/^((?:"[^"]*"|'[^']*'|[^="'#])+=)[^]*/, "$1 0");
}

function keysOf(data: unknown): Path {
	const [entry] = isFields(data) ? Object.entries(data) : [];

	return entry ? [entry[0], ...keysOf(entry[1])] : [];
}

function commentOf({ text }: Statement): string {
	const mark = [...text.matchAll(/[ \t]*#/g)].find(({ index }) => parsed(text.slice(0, index)));

	return mark ? text.slice(mark.index).trimEnd() : "";
}

function parsed(text: string): object | undefined {
	try {
		return parse(text, OPTIONS);
	} catch {
		return undefined;
	}
}

function startsWith(path: Path | undefined, start: Path): boolean {
	return path !== undefined && start.every((step, at) => path[at] === step);
}
