// What `host/vault-files.ts`, `host/adapter-disk.ts` and the watcher rely on.
import { encodeText } from "../../../markdown/text";
import { sameBytes } from "../../../vault/bytes";
import { messageOf } from "../../../vault/errors";
import { type Assumption, insist } from "../trial";

const BOM = "\uFEFF";

export const creating: Assumption = {
	id: "create",
	title: "Creating a file never replaces one",

	async test({ app, scratch }) {
		const file = await scratch.create("once @.md", "Café");
		const refusal = await scratch
			.create("once @.md", encodeText("Other"))
			.then(() => "", messageOf);

		insist(app.vault.getFileByPath(file.path) === file, "The Vault does not know a file it made.");
		insist((await app.vault.read(file)) === "Café", "A second create replaced the file.");
		insist(/already exists/i.test(refusal), "A second create did not say “already exists”.");
		insist(file.stat.size === 5, "A file's size is not its length in bytes.");
	},
};

export const rawBytes: Assumption = {
	id: "bytes",
	title: "Bytes are kept exactly",

	async test(trial) {
		const all = Uint8Array.from({ length: 256 }, (_, byte) => byte);
		const reversed = all.slice().reverse();
		const file = await trial.scratch.create("bytes @.txt", all);

		insist(sameBytes(await trial.bytesOf(file), all), "A new file came back with other bytes.");

		await trial.app.vault.modifyBinary(file, reversed.buffer);
		insist(sameBytes(await trial.bytesOf(file), reversed), "A rewritten file has other bytes.");
	},
};

export const bomAndEndings: Assumption = {
	id: "bom-and-endings",
	title: "A byte order mark and line endings survive an edit",

	async test(trial) {
		const [before, after] = ["One\r\nTwo\n", `${BOM}One\r\nTwo\nThree\r\n`];
		const file = await trial.scratch.create("endings @.md", encodeText(before, true));
		let given = "";

		await trial.app.vault.process(file, (text) => ((given = text), after));

		insist(given.replace(BOM, "") === before, "Reading changed the line endings.");
		insist(
			sameBytes(await trial.bytesOf(file), new TextEncoder().encode(after)),
			"Writing changed the mark or the line endings.",
		);

		return `Reading ${given.startsWith(BOM) ? "keeps" : "drops"} the mark.`;
	},
};

export const processing: Assumption = {
	id: "process",
	title: "Edits of one note take turns, and can be called off",

	async test({ app: { vault }, scratch }) {
		const file = await scratch.create("turns @.md", "");
		const stop = new Error("Called off");

		await Promise.all([..."abcde"].map((letter) => vault.process(file, (text) => text + letter)));

		const text = await vault.read(file);

		insist([...text].sort().join("") === "abcde", "Of five edits at once, one was lost.");

		const thrown: unknown = await vault
			.process(file, () => {
				throw stop;
			})
			.catch((error: unknown) => error);

		insist(thrown === stop, "An error in the callback did not reach the caller.");
		insist((await vault.read(file)) === text, "An edit that was called off changed the note.");
	},
};

export const fileEvents: Assumption = {
	id: "events",
	title: "Creating, changing and deleting are announced",

	async test(trial) {
		const { vault } = trial.app;
		const path = trial.scratch.path("events @.md");
		const heard = new Set<string>();

		trial.registerEvent(vault.on("create", (file) => heard.add(`create ${file.path}`)));
		trial.registerEvent(vault.on("modify", (file) => heard.add(`modify ${file.path}`)));
		trial.registerEvent(vault.on("delete", (file) => heard.add(`delete ${file.path}`)));

		const file = await trial.scratch.create("events @.md", "One");
		await trial.until(() => heard.has(`create ${path}`), "No create event came.");

		heard.clear();
		await vault.modify(file, "Two");
		await trial.until(() => heard.has(`modify ${path}`), "No modify event came.");

		await vault.adapter.remove(path);
		await trial.until(() => heard.has(`delete ${path}`), "No delete event came.");
	},
};

export const renaming: Assumption = {
	id: "rename",
	title: "A rename is announced with the old path",

	async test(trial) {
		const { app, scratch } = trial;
		const file = await scratch.create("here/old @.md", "Moving");
		const moves = new Map<string, string>();
		const wasMoved = (from: string, to: string): boolean =>
			moves.get(scratch.path(from)) === scratch.path(to);

		trial.registerEvent(app.vault.on("rename", ({ path }, oldPath) => moves.set(oldPath, path)));

		await app.vault.rename(file, scratch.path("here/new @.md"));
		await trial.until(() => wasMoved("here/old @.md", "here/new @.md"), "None came for a note.");

		insist(file.parent, "A note has no folder.");
		await app.vault.rename(file.parent, scratch.path("there"));
		await trial.until(() => wasMoved("here", "there"), "None came for a folder.");
		await trial.until(
			() => app.vault.getFileByPath(scratch.path("there/new @.md")) === file,
			"A note is not the same file after its folder has moved.",
		);

		return `A folder's notes are ${wasMoved("here/new @.md", "there/new @.md") ? "" : "not "}announced too.`;
	},
};

export const dotFolders: Assumption = {
	id: "adapter",
	title: "The adapter reaches dot-folders, and the Vault does not",

	async test({ app: { vault }, scratch }) {
		const { adapter } = vault;
		const [folder, path] = [scratch.path(".state"), scratch.path(".state/é @.txt")];

		await adapter.mkdir(folder);
		await adapter.writeBinary(path, new Uint8Array(encodeText("a")).buffer);
		await adapter.appendBinary(path, new Uint8Array(encodeText("b")).buffer);
		await adapter.process(path, (text) => `${text}c`);

		const { files } = await adapter.list(folder);
		const listed = files.map((each) => each.replace(/^\/+/, "").normalize());

		insist((await adapter.read(path)) === "abc", "Writing, appending and editing lost text.");
		insist(listed.join() === path, "A listing does not give the file's path in the vault.");
		insist((await adapter.stat(path))?.size === 3, "A file's size is wrong.");
		insist((await adapter.stat(folder))?.type === "folder", "A folder is not known as one.");
		insist(!(await adapter.stat(`${path}.missing`)), "A missing file has a size.");
		insist(!vault.getAbstractFileByPath(path), "The Vault sees into a dot-folder.");

		return `The disk ${(await adapter.exists(scratch.path(".STATE"))) ? "ignores" : "minds"} case.`;
	},
};
