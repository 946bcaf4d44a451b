import { IDBObjectStore } from "fake-indexeddb";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { Database } from "../../src/manifest/database";
import { ASSUMPTIONS } from "../../src/obsidian/self-check/assumptions";
import { reportOf } from "../../src/obsidian/self-check/report";
import { runSelfCheck } from "../../src/obsidian/self-check/run-self-check";
import { providePdfJs } from "../stand-in/core/pdf-js";
import { importPdfJs } from "../stand-in/node/pdf-js";
import { app } from "./driving";
import { folderWith } from "./sample-wiki";

const { signal } = new AbortController();

const bareApp = () => app({ folder: folderWith({ "Diary.md": "Private" }), plugin: false, lag: 0 });

/** Replaces a method until the test ends. The replacement is handed the original first. */
function bend(owner, name, replacement) {
	const original = owner[name].bind(owner);

	vi.spyOn(owner, name).mockImplementation((...args) => replacement(original, ...args));
}

const mute = (events, muted) =>
	bend(events, "trigger", (trigger, name, ...data) => name !== muted && trigger(name, ...data));

const misread = ({ metadataCache }, change) =>
	bend(metadataCache, "getFileCache", (get, file) => get(file) && change(get(file)));

/** For each check: a host that misbehaves, what the report then says, and any shorter wait. */
const FAULTS = {
	create: [
		({ vault }) =>
			bend(vault.adapter, "exists", (exists, path) => !/once/.test(path) && exists(path)),
		/replaced the file/,
	],
	bytes: [
		({ vault }) =>
			bend(vault, "modifyBinary", (_, file, data) =>
				vault.modify(file, new TextDecoder().decode(data)),
			),
		/rewritten file has other bytes/,
	],
	"bom-and-endings": [
		({ vault }) =>
			bend(vault, "process", (process, file, edit) =>
				process(file, (text) => edit(text).replaceAll("\r", "")),
			),
		/Writing changed/,
	],
	process: [
		({ vault }) =>
			bend(vault, "process", async (_, file, edit) =>
				vault.modify(file, edit(await vault.read(file))),
			),
		/one was lost/,
	],
	events: [({ vault }) => mute(vault, "modify"), /No modify event/, 0],
	rename: [({ vault }) => mute(vault, "rename"), /None came for a note/, 0],
	adapter: [
		({ vault: { adapter } }) =>
			bend(adapter, "appendBinary", (_, path, data) => adapter.writeBinary(path, data)),
		/lost text/,
	],
	"cache-timing": [({ metadataCache }) => mute(metadataCache, "changed"), /No changed event/, 0],
	"cache-shape": [
		(app) => misread(app, (cache) => ({ ...cache, frontmatterLinks: [], tags: [] })),
		/differ in: propertyLinks, tags\./,
	],
	"cache-positions": [
		(app) =>
			misread(app, (cache) => {
				cache.links[0].position.start.col++;

				return cache;
			}),
		/point at other text/,
	],
	"broken-properties": [
		(app) => misread(app, (cache) => ({ ...cache, frontmatter: { kept: 1 } })),
		/unclosed list has properties/,
	],
	links: [
		({ metadataCache }) =>
			bend(metadataCache, "getFirstLinkpathDest", (find, link, from) =>
				find(link.replace("Alias", "Only"), from),
			),
		/^Not for: an alias\.$/,
	],
	anchors: [
		(app) => misread(app, (cache) => ({ ...cache, headings: cache.headings.slice(0, 2) })),
		/^Not for: #Wheat; #wheat; #Top#Wheat\.$/,
	],
	editor: [({ workspace }) => mute(workspace, "editor-change"), /No editor-change/, 0],
	indexeddb: [
		() => {
			const { put } = IDBObjectStore.prototype;

			vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (bytes, key) {
				return put.call(this, bytes.slice(1), key);
			});
		},
		/Other bytes came back/,
	],
	"local-storage": [
		(app) => bend(app, "loadLocalStorage", (load, key) => JSON.stringify(load(key))),
		/did not come back/,
	],
	"secret-storage": [
		({ secretStorage }) =>
			bend(secretStorage, "setSecret", (set, id, text) => text && set(id, text)),
		/can still be read/,
	],
	webassembly: [
		() => bend(Database, "open", () => Promise.reject(new WebAssembly.CompileError("Refused"))),
		/threw CompileError/,
	],
	"web-platform": [
		() => bend(crypto.subtle, "digest", async () => new ArrayBuffer(32)),
		/wrong digest/,
	],
	node: [
		({ vault }) => bend(vault.adapter, "getBasePath", () => folderWith({})),
		/not where the adapter says/,
	],
	pdf: [
		() => {
			providePdfJs(async () => {
				const { getDocument } = await importPdfJs();

				return { getDocument: (options) => getDocument({ ...options, cMapUrl: "/moved/" }) };
			});
			onTestFinished(() => providePdfJs(importPdfJs));
		},
		/character maps/,
	],
};

afterEach(() => vi.restoreAllMocks());

describe("the self-check", () => {
	it.each(ASSUMPTIONS)("fails $id on a host that misbehaves, and cleans up", async (assumption) => {
		const obsidian = await bareApp();
		const [misbehave, detail, patienceMs] = FAULTS[assumption.id];

		vi.spyOn(console, "error").mockImplementation(() => undefined);
		misbehave(obsidian.app);

		expect(await runSelfCheck(obsidian.app, [assumption], { signal, patienceMs })).toMatchObject([
			{ id: "scratch", verdict: "passed" },
			{ verdict: "failed", detail: expect.stringMatching(detail) },
			{ id: "clean-up", verdict: "passed" },
		]);
		expect(await obsidian.app.vault.adapter.list("/")).toEqual({
			files: ["Diary.md"],
			folders: [],
		});
	});

	it("goes on after a call that hangs, and keeps the app's own messages out of the report", async () => {
		const obsidian = await bareApp();
		const refusal = Object.assign(new Error("/home/ada/Diary.md is locked"), { code: "EBUSY" });
		const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);

		const outcomes = await runSelfCheck(
			obsidian.app,
			[
				{ id: "hangs", title: "", limitMs: 1, test: () => new Promise(() => {}) },
				{ id: "throws", title: "", test: () => Promise.reject(refusal) },
			],
			{ signal },
		);
		const report = reportOf(outcomes, "1.2.3");

		expect(report).toContain("| hangs | FAILED | A call never ended. |");
		expect(report).toContain("| throws | FAILED | A call threw Error EBUSY.");
		expect(report).not.toMatch(/ada|Diary/);
		expect(logged).toHaveBeenCalledWith(expect.anything(), refusal);
	});

	it("tries nothing without its folder", async () => {
		const obsidian = await bareApp();

		vi.spyOn(console, "error").mockImplementation(() => undefined);
		bend(obsidian.app.vault, "createFolder", () => Promise.reject(new Error("Read-only")));

		expect(await runSelfCheck(obsidian.app, ASSUMPTIONS, { signal })).toMatchObject([
			{ id: "scratch", verdict: "failed" },
			{ id: "clean-up", verdict: "passed" },
		]);
	});

	it("never removes a note that someone put in its folder, and says that the folder stays", async () => {
		const obsidian = await bareApp();
		let folder;

		const test = async ({ scratch }) => {
			await scratch.create("ours @.md", "");
			obsidian.outside.write(`${(folder = scratch.folder)}/Mine.md`, "Keep me");
		};

		const outcomes = await runSelfCheck(obsidian.app, [{ id: "x", title: "", test }], { signal });

		expect(outcomes.at(-1)).toMatchObject({
			verdict: "failed",
			detail: `${folder} is still in the vault.`,
		});
		expect((await obsidian.app.vault.adapter.list(folder)).files).toEqual([`${folder}/Mine.md`]);
	});
});
