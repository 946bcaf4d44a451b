import { describe, expect, it } from "vitest";
import { scratchFolder } from "../node/scratch";
import { runSparks } from "../support/cli";
import { commandOn } from "./in-process";

const wiki = () =>
	scratchFolder({
		"Sparks.md": "---\nrequired: []\n---\n",
		"wiki/Otter.md":
			"# Otter\n\nA swimmer.\n\n## Diet\n\nIt eats crayfish from the stream.\nAnd eels.\n",
		"wiki/Mink.md":
			"---\ntags: [pest]\n---\nIt eats voles, \u001b[31mcrayfish and birds, and much else besides.\n",
		"raw/survey.md": "We counted herons.\n",
	});

describe("search", () => {
	it("prints each hit's place, name and snippet from the built command", async () => {
		expect(await runSparks(["search", "crayfsh", "eels"], { cwd: wiki() })).toEqual({
			code: 0,
			stdout: "wiki/Otter.md:5: Otter › Diet\n  It eats crayfish from the stream. And eels.\n",
			stderr: "sparks: Took “crayfsh” for “crayfish”.\n",
		});
	});

	it("passes on the syntax, the scope and the filters", async () => {
		const { json } = commandOn(wiki());
		const paths = async (...args) =>
			(await json("search", ...args)).results.map(({ path }) => path);

		expect(await paths("eats -voles")).toEqual(["wiki/Otter.md"]);
		expect(await paths("eats", "--tag", "pest")).toEqual(["wiki/Mink.md"]);
		expect(await paths("herons", "--scope", "sources")).toEqual(["raw/survey.md"]);
	});

	it("says how to get the rest, or that nothing matches, and cannot steer the terminal", async () => {
		const { sparks, text } = commandOn(wiki());
		const first = await sparks("search", "eats", "--limit", "1");
		const [, cursor] = /2 in all.*--cursor (\S+)/.exec(first.stderr);
		const both = first.stdout + (await text("search", "eats", "--cursor", cursor));

		expect(both.match(/^wiki\/\w+/gm).sort()).toEqual(["wiki/Mink", "wiki/Otter"]);
		expect(both).not.toContain("\u001b");
		expect(await sparks("search", "herons")).toEqual({
			code: 0,
			stdout: "",
			stderr: "sparks: Nothing in pages matches.\n",
		});
		expect((await sparks("search", "x", "--scope", "attic")).stderr).toContain(
			"pages, sources, memory, all",
		);
	});
});

describe("recall", () => {
	it("prints passages under their places, within the budget", async () => {
		const { sparks, text, json } = commandOn(wiki());

		expect(await text("recall", "eels")).toContain(
			"wiki/Otter.md › Diet\n  It eats crayfish from the stream.\n  And eels.\n",
		);
		expect(
			JSON.stringify(await json("recall", "eats", "--budget", "120")).length,
		).toBeLessThanOrEqual(120);
		expect((await sparks("recall", "eels", "--budget", "30")).stderr).toContain("larger --budget");
		expect((await sparks("recall", "zebra")).stderr).toBe("sparks: Nothing matches.\n");
	});
});
