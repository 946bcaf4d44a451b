import { chmodSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { decodeExactly, encodeText } from "../../markdown/text";
import type { ConfigFile } from "../../mcp/agent-clients";
import { isFields } from "../../memory/sessions/json-values";
import { followLinks, targetAt } from "../../node/disk-paths";
import { OWNER_ONLY_FILE } from "../../node/home";
import { replaceFile } from "../../node/replace-file";
import { messageOf, SparksError } from "../../vault/errors";
import { jsonSyntax } from "./json-syntax";
import { nested, valueAt, type Path, type SettingsSyntax } from "./settings-syntax";
import { tomlSyntax } from "./toml-syntax";

const SYNTAXES = { json: jsonSyntax(false), jsonc: jsonSyntax(true), toml: tomlSyntax };

/** One of an agent's settings files, with the edits that are planned for it. */
export class SettingsFile {
	readonly #syntax: SettingsSyntax;
	readonly #bytes: Uint8Array | undefined;
	readonly #bom: boolean;
	readonly #original: unknown;
	#text: string;
	#data: unknown;

	/** A missing file is empty. One that cannot be read is refused. */
	constructor(
		readonly path: string,
		format: ConfigFile["format"],
	) {
		const stats = targetAt(path);
		if (stats && !stats.isFile()) throw this.refusal("it is not a file");

		this.#syntax = SYNTAXES[format];
		this.#bytes = stats && readFileSync(path);

		const { text, encoding, bom } = decodeExactly(this.#bytes ?? new Uint8Array());
		if (encoding !== "utf-8") throw this.refusal("it is not UTF-8 text");

		this.#text = text;
		this.#bom = bom;

		try {
			this.#original = this.#data = this.#syntax.read(text);
		} catch (error) {
			throw this.refusal(messageOf(error));
		}

		this.objectAt([]);
	}

	get existed(): boolean {
		return this.#bytes !== undefined;
	}

	get isChanged(): boolean {
		return !isSame(this.#data, this.#original);
	}

	get(path: Path): unknown {
		return valueAt(this.#data, path);
	}

	/** Empty when it is missing. Anything else in its place is the person's, so is refused. */
	objectAt(path: Path): Readonly<Record<string, unknown>> {
		const value = this.get(path);
		if (value === undefined || isFields(value)) return value ?? {};

		throw this.refusal(`${path.length > 0 ? `"${path.join(".")}"` : "it"} is not an object`);
	}

	/**
	 * Undefined removes. It refuses a key of what is not an object. The edited text is read back, and
	 * must differ in that value alone.
	 */
	set(path: Path, value: unknown): void {
		if (isSame(this.get(path), value)) return;

		for (const [depth, step] of path.entries()) {
			if (typeof step === "string") this.objectAt(path.slice(0, depth));
		}

		const text = this.#syntax.set(this.#text, path, value);
		const expected = withValue(this.#data, path, value);

		if (!this.#readsAs(text, expected))
			throw this.refusal(
				`"${path.slice(0, 2).join(".")}" is written in a way that Sparks cannot edit safely`,
			);

		this.#text = text;
		this.#data = this.#syntax.read(text);
	}

	/** False if a comment would go with the value, or an earlier key of its name come into force. */
	canDrop(path: Path): boolean {
		if (this.#syntax.hasComment(this.#text, path)) return false;

		const text = this.#syntax.set(this.#text, path, undefined);

		return this.#readsAs(text, withValue(this.#data, path, undefined));
	}

	/** Takes out a section that a removal has emptied, unless it must stay or is all there is. */
	dropIfEmpty(key: string): void {
		const isEmpty = Object.keys(this.objectAt([key])).length === 0;
		const isAlone = Object.keys(this.objectAt([])).length <= 1;

		if (isEmpty && !isAlone && this.canDrop([key])) this.set([key], undefined);
	}

	/** Writes through a symbolic link, and keeps the mode. It gives the way to take that back. */
	async save(): Promise<() => Promise<unknown>> {
		const target = followLinks(this.path) ?? this.path;
		const next = encodeText(this.#text, this.#bom);

		if (!this.existed) mkdirSync(dirname(target), { recursive: true });

		if (!(await replaceFile(target, this.#bytes, next))) {
			const message = `${this.path} has just been changed by another program. Try again.`;

			throw new SparksError("conflict", message, { path: this.path });
		}

		// The agent may come to keep credentials in it.
		if (!this.existed) chmodSync(target, OWNER_ONLY_FILE);

		return () => replaceFile(target, next, this.#bytes);
	}

	refusal(cause: string): SparksError {
		const message = `Cannot use ${this.path}: ${cause}. Nothing was changed. Correct it, and try again.`;

		return new SparksError("invalid_input", message, { path: this.path });
	}

	#readsAs(text: string, expected: unknown): boolean {
		try {
			return isSame(withoutEmptyTables(this.#syntax.read(text)), withoutEmptyTables(expected));
		} catch {
			return false;
		}
	}
}

/** Whatever the objects' prototypes, which each parser chooses differently. */
function isSame(a: unknown, b: unknown): boolean {
	return isDeepStrictEqual(structuredClone(a), structuredClone(b));
}

/** In TOML a table that has no header of its own goes with its last member. */
function withoutEmptyTables(data: unknown): unknown {
	const entries = Object.entries(data as object);

	return Object.fromEntries(entries.filter(([, value]) => !isSame(value, {})));
}

function withValue(data: unknown, [step, ...rest]: Path, value: unknown): unknown {
	if (step === undefined) return value;
	if (data === undefined) return nested([step, ...rest], value);

	const inner = withValue(valueAt(data, [step]), rest, value);
	const kept = inner === undefined ? [] : [inner];

	if (Array.isArray(data)) {
		const items = data as unknown[];

		return [...items.slice(0, Number(step)), ...kept, ...items.slice(Number(step) + 1)];
	}

	const others = Object.entries(data as object).filter(([key]) => key !== step);

	return Object.fromEntries([...others, ...kept.map((each) => [step, each] as const)]);
}
