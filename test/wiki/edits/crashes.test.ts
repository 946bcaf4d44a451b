import { describe, expect, test } from "vitest";
import { fold } from "../../../src/vault/paths";
import { beforeWriting, FAULTS, strike } from "../../changes/faults";
import { MemoryDisk } from "../../support/memory-host";
import { page, startEngine } from "../../support/test-vault";

const FILES = {
	"Sparks.md": "---\npage_folders: [wiki]\nsource_folders: [raw]\n---\n",
	"wiki/index.md": "# Index\n\n- [[Ada]] — Old words\n",
	"wiki/Ada.md": page("Ada", "[b](B.md)"),
	"wiki/B.md": page("B", "[[Ada]]"),
};

const CALLS = [
	["edit", { path: "Ada", append: "More.", summary: "New words" }],
	["move", { from: "Ada", to: "wiki/people/Lovelace.md" }],
	["move", { from: "Ada", to: "wiki/ADA.md" }],
	["delete", { path: "Ada" }],
	["attach", { path: "raw/p.pdf", base64: "AAECAwQF" }],
] as const;

/** As on macOS and Windows, where a file answers to its name in any case. */
function startIgnoringCase(disk: MemoryDisk) {
	const vault = startEngine(disk);
	const { files } = vault.host;
	const spelt = (path: string) =>
		[...disk.files.keys()].find((each) => fold(each) === fold(path)) ?? path;

	for (const method of ["stat", "locate", "read", "replace"]) {
		const original = files[method];

		files[method] = (path, ...rest) => original(spelt(path), ...rest);
	}

	return vault;
}

describe.each(CALLS)("%s %j", (tool, input) => {
	test.each(FAULTS)("is whole or absent, wherever a fault strikes (%s)", async (fault) => {
		const sound = startIgnoringCase(new MemoryDisk(FILES));
		let steps = 0;

		sound.host.beforeWrite = () => steps++;
		await sound.call(tool, input);

		const done = sound.disk.notes();

		expect(done).not.toEqual(FILES);

		for (let step = 0; step < steps; step++) {
			const { disk, host, call } = startIgnoringCase(new MemoryDisk(FILES));
			let writes = 0;

			host.beforeWrite = (path, bytes) => writes++ === step && strike(host, fault, path, bytes);

			const failure = await call(tool, input).then(
				() => undefined,
				(error) => error,
			);

			await startIgnoringCase(disk).engine.started;

			const isKilled = fault === "kill" || fault === "tear";
			const possible = !failure ? [done] : isKilled ? [FILES, done] : [FILES];

			expect(possible, `at write ${step}`).toContainEqual(disk.notes());
		}
	});
});

test.each(["wiki/Ada.md", "wiki/B.md"])(
	"what is typed into %s during a move stays",
	async (path) => {
		const { disk, host, call } = startEngine(new MemoryDisk(FILES));

		beforeWriting(host, path, () => disk.append(path, "Typed.\n"));
		await call("move", { from: "Ada", to: "wiki/Lovelace.md" });

		expect(Object.keys(disk.notes())).toHaveLength(4);
		expect(disk.text(path.replace("Ada", "Lovelace"))).toContain("Typed.");
		expect(disk.text("wiki/B.md")).toContain("[[Lovelace]]");
	},
);
