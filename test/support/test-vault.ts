import { onTestFinished } from "vitest";
import { createEngine } from "../../src/operations/engine";
import { person, type Caller } from "../../src/operations/operation";
import { toFailure } from "../../src/vault/errors";
import { MemoryDisk, MemoryHost, type Content, type MemoryHostOptions } from "./memory-host";

export const AGENT: Caller = { ...person("agent"), bounded: true };
export const PERSON: Caller = person("person");

export type TestVault = ReturnType<typeof startEngine>;

/** The engine on an in-memory vault that `init` has been run in, with these files added. */
export async function newWiki(files: Record<string, Content> = {}, options?: MemoryHostOptions) {
	const vault = openVault({}, options);

	await vault.call("init");
	for (const [path, content] of Object.entries(files)) vault.disk.write(path, content);

	return vault;
}

/** The engine on an in-memory vault that holds just these files. */
export function openVault(files: Record<string, Content>, options?: MemoryHostOptions) {
	return startEngine(new MemoryDisk(files), options);
}

/** Another process on a disk. It is closed when the test ends. */
export function startEngine(disk: MemoryDisk, options?: MemoryHostOptions) {
	const host = new MemoryHost(disk, options);
	const engine = createEngine(host);

	/** A tool by its name without `sparks_`. The result has been through JSON, as a client's has. */
	const call = async (tool: string, input: object = {}, caller = AGENT) =>
		JSON.parse(JSON.stringify(await engine.call(`sparks_${tool}`, input, caller)));

	onTestFinished(() => engine.close());

	return {
		disk,
		host,
		engine,
		call,

		/** The failure: `{ error, code, ... }`. It rejects when the tool succeeds. */
		fail: (tool: string, input: object = {}, caller = AGENT) =>
			call(tool, input, caller).then((result) => {
				throw new Error(`${tool} should have failed: ${JSON.stringify(result)}`);
			}, toFailure),

		/** Every issue, or every issue of one check. */
		issues: async (check?: string) => (await call("lint", { check }, PERSON)).issues,

		/** Closes this engine, and starts another on the same disk and cache. */
		async restart() {
			await engine.close();

			return startEngine(disk, options);
		},
	};
}

/** A page that lint has nothing to say about, unless no other page links to it. */
export function page(title: string, body = "", properties: Record<string, string | null> = {}) {
	const all = {
		title,
		type: "concept",
		maturity: "seed",
		sources: "[https://example.com/source]",
		created: "2026-12-01",
		updated: "2026-12-01",
		...properties,
	};

	const yaml = Object.entries(all).flatMap(([key, value]) =>
		value === null ? [] : [`${key}: ${value}\n`],
	);

	return `---\n${yaml.join("")}---\n\nIt is one thing. It is also another. It is a third.\n\n${body}\n`;
}
