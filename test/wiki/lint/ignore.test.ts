import { describe, expect, it } from "vitest";
import { ignoredFindings, ignoreFinding, stopIgnoring } from "../../../src/operations/ignore";
import { canIgnore } from "../../../src/wiki/lint/lint-off";
import { page, PERSON, startEngine } from "../../support/test-vault";
import { strictVault } from "./strict-vault";

const A = "wiki/A.md";

function vaultWith(text, more = {}) {
	const vault = strictVault({ [A]: text, "wiki/B.md": page("B", "[[A]]"), ...more });
	const run = (operation, input = {}) => vault.engine.run(operation, input, PERSON);

	return {
		...vault,
		run,
		own: async () => (await vault.issues()).filter(({ path }) => path === A),
		ignore: ({ path, check, target }) => run(ignoreFinding, { path, check, target }),
		restoreAll: async () => {
			for (const { path, item } of await run(ignoredFindings)) {
				await run(stopIgnoring, { path, item });
			}
		},
	};
}

describe("ignoring a finding", () => {
	it("hides it alone, from lint and fixes, wherever its line goes and whoever asks", async () => {
		const vault = vaultWith(page("A", "[[Nick]] [[Gone]]"), {
			"wiki/Nicholas.md": page("Nicholas", "", { aliases: "[Nick]" }),
		});

		await vault.ignore({ path: A, check: "broken-links", target: "Nick" });
		vault.disk.write(A, vault.disk.text(A).replace("[[Nick]]", "More.\n\nLines.\n\n[[nick]]"));

		const elsewhere = startEngine(vault.disk);

		expect(await elsewhere.issues("broken-links")).toMatchObject([{ target: "Gone" }]);
		expect(await vault.call("lint", { fix: true })).toMatchObject({ fixed: 0 });
		expect(await vault.run(ignoredFindings)).toMatchObject([
			{ path: A, item: "broken-links (Nick)" },
		]);
	});

	it.each([
		["targets that look like checks or YAML", page("A", "[[all, true]] [[a: b (c)]] [[B#No]]")],
		["a long target", page("A", `[[${"long ".repeat(90)}end]] [[Short]]`)],
		["properties", page("A", "", { type: "thing", created: null, sources: "[raw/gone.md]" })],
		["no properties", "[[Gone]] and little else.\n"],
		["CRLF and a byte order mark", `\ufeff${page("A", "[[Gone]]").replaceAll("\n", "\r\n")}`],
		["quotations", page("A", 'It says "the [first] thing is not there at all" ([[talk]]).')],
	])("takes one away at a time, and gives the bytes back: %s", async (_, text) => {
		const vault = vaultWith(text, { "raw/talk.md": "Nothing like it." });
		const bytes = await vault.host.files.read(A);
		const issues = await vault.own();

		expect(issues).not.toEqual([]);

		for (const [index, issue] of issues.entries()) {
			await vault.ignore(issue);

			expect((await vault.own()).map(({ message }) => message)).toEqual(
				issues.slice(index + 1).map(({ message }) => message),
			);
		}

		expect(await vault.call("edit", { path: A, summary: "A." })).toMatchObject({
			unverified_quotes: [],
		});

		await vault.restoreAll();
		expect(await vault.host.files.read(A)).toEqual(bytes);
		expect(await vault.own()).toEqual(issues);
	});

	it.each(["true", "orphans, broken-links", "[broken-links (Gone)]"])(
		"honours and takes back a written lint_off: %s",
		async (lint_off) => {
			const vault = vaultWith(page("A", "[[Gone]]", { lint_off }));

			expect(await vault.own()).toEqual([]);
			await vault.restoreAll();
			expect(vault.disk.text(A)).toBe(page("A", "[[Gone]]"));
		},
	);

	it("leaves a stale page stale", async () => {
		const vault = vaultWith(page("A", "[[talk]] [[Gone]]"), { "raw/talk.md": "Before." });

		await vault.issues();
		vault.disk.write("raw/talk.md", "After it all.");
		await vault.issues();
		await vault.ignore({ path: A, check: "broken-links", target: "Gone" });

		expect(await vault.own()).toMatchObject([{ check: "stale-pages" }]);
	});

	it.each([
		["broken YAML", "---\ntitle: [A\n---\n[[Gone]]\n", A, /cannot be read/],
		["properties that Obsidian does not see", `\n${page("A", "[[Gone]]")}`, A, /cannot be read/],
		["a locked page", page("A", "[[Gone]]", { locked: "true" }), A, /locked/],
		["a source", page("A"), "raw/talk.md", /never changed/],
		["a page that has gone", page("A"), "wiki/Gone.md", /moved or deleted/],
	])("refuses %s", async (_, text, path, reason) => {
		const vault = vaultWith(text, { "raw/talk.md": "Talk." });

		await expect(vault.ignore({ path, check: "broken-links", target: "Gone" })).rejects.toThrow(
			reason,
		);
		expect(vault.disk.text(A)).toBe(text);
	});

	it.each(["secrets", "unused-sources", "modified-sources", "invalid-frontmatter"])(
		"is not offered where it would hide more than one finding, or edit a source: %s",
		async (check) => {
			expect(canIgnore({ check })).toBe(false);
			await expect(vaultWith(page("A")).ignore({ path: A, check })).rejects.toThrow(/by itself/);
		},
	);
});
