import { describe, expect, test } from "vitest";
import { newWiki, page } from "../../support/test-vault";

const PATH = "wiki/A.md";

async function replace(vault, content: string, path = PATH) {
	const { revision } = await vault.call("read", { path });

	return vault.call("write", { path, content, revision });
}

describe("revisions", () => {
	test("a write gives the revision for the next", async () => {
		const vault = await newWiki();
		const { revision, created } = await vault.call("write", { path: PATH, content: "One" });
		const second = await vault.call("write", { path: PATH, content: "$$x$$ $& $'", revision });

		expect([created, second.created]).toEqual([true, false]);
		expect(vault.disk.text(PATH)).toBe("$$x$$ $& $'");
	});

	test("none, or an old one, is a conflict that gives no revision away", async () => {
		const vault = await newWiki({ [PATH]: "Old" });
		const old = await vault.call("read", { path: PATH });

		vault.disk.write(PATH, "The person's");

		const current = await vault.call("read", { path: PATH });

		for (const revision of [undefined, old.revision]) {
			const failure = await vault.fail("write", { path: PATH, content: "Mine", revision });

			expect(failure.code).toBe("conflict");
			expect(JSON.stringify(failure)).not.toContain(current.revision);
		}

		expect(vault.disk.text(PATH)).toBe("The person's");
	});

	test("a page that was deleted meanwhile is not brought back", async () => {
		const vault = await newWiki({ [PATH]: "Old" });
		const { revision } = await vault.call("read", { path: PATH });

		vault.disk.remove(PATH);

		expect((await vault.fail("write", { path: PATH, content: "x", revision })).code).toBe(
			"conflict",
		);
		expect(vault.disk.text(PATH)).toBeUndefined();
	});
});

describe("names", () => {
	test("a name in NFD is the same file", async () => {
		const vault = await newWiki({ "wiki/Café.md": "Old" });
		const result = await replace(vault, "New", "wiki/Café.md".normalize("NFD"));

		expect(result).toMatchObject({ path: "wiki/Café.md", created: false });
		expect(vault.disk.text("wiki/Café.md")).toBe("New");
	});

	test.each([
		["wiki/note.md", "conflict"],
		["wiki/SUB/New.md", "conflict"],
		["wiki/Ingested.md", "conflict"],
		["wiki/a:b?.md", "invalid_input"],
		["wiki/CON.md", "invalid_input"],
		["wiki/dot./a.md", "invalid_input"],
		["wiki/Note.md/a.md", "invalid_input"],
		["wiki/No extension", "invalid_input"],
		[`wiki/${"é".repeat(130)}.md`, "invalid_input"],
	])("%s is refused", async (path, code) => {
		const vault = await newWiki({ "wiki/Note.md": "", "wiki/sub/B.md": "" });
		const before = vault.disk.notes();

		expect((await vault.fail("write", { path, content: "x" })).code).toBe(code);
		expect(vault.disk.notes()).toEqual(before);
	});
});

describe("bytes", () => {
	test("a page keeps its byte order mark and its line endings", async () => {
		const vault = await newWiki({ [PATH]: "\ufeffOne\r\nTwo\r\n" });

		await replace(vault, "One\nThree\n");
		expect(vault.disk.text(PATH)).toBe("\ufeffOne\r\nThree\r\n");
	});

	test("a page over the limit is refused", async () => {
		const vault = await newWiki();
		const content = "x".repeat(20 * 1024 * 1024 + 1);

		expect((await vault.fail("write", { path: PATH, content })).code).toBe("too_large");
		expect(vault.disk.text(PATH)).toBeUndefined();
	});

	test("properties that open with ---js are never run", async () => {
		const vault = await newWiki();
		const content = "---js\n{ title: (globalThis.sparksRan = true) }\n---\nOne. Two. Three.";
		const { issues } = await vault.call("write", { path: PATH, content });

		expect(issues).toMatchObject([{ check: "missing-frontmatter" }]);
		expect(globalThis).not.toHaveProperty("sparksRan");
	});
});

describe("the result", () => {
	test("says what is wrong with the page, as lint then does", async () => {
		const vault = await newWiki();
		const content = page("A", "[[Gone]]\n[[Gone]]", { type: "thing" });
		const result = await vault.call("write", { path: PATH, content });

		expect(result.dead_wikilinks).toEqual(["Gone"]);
		expect(result.issues).toMatchObject([{ target: "type" }, { line: 12 }, { line: 13 }]);
		expect(await vault.issues()).toEqual(expect.arrayContaining(result.issues));
	});

	test("is bounded, with the true total", async () => {
		const vault = await newWiki();
		const links = Array.from({ length: 2_000 }, (_, n) => `[[Missing page ${n}]]`);
		const result = await vault.call("write", { path: PATH, content: page("A", links.join("\n")) });

		expect(result.issues_total).toBe(2_000);
		expect(JSON.stringify(result).length).toBeLessThanOrEqual(10_000);
	});
});
