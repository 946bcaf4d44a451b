import { expect, test } from "vitest";
import { MADE_UP_SECRETS } from "../../memory/made-up-secrets";
import { newWiki, page } from "../../support/test-vault";

test("a secret in a page is reported by its line, and is neither quoted nor removed", async () => {
	const { text, secret } = MADE_UP_SECRETS.grafana;
	const vault = await newWiki({ "raw/s.md": text, "Diary.md": text });
	const written = await vault.call("write", { path: "wiki/A.md", content: page("A", text) });

	expect(await vault.issues("secrets")).toMatchObject([
		{ path: "wiki/A.md", line: 12, severity: "error" },
	]);
	expect(written.issues.map(({ check }) => check)).toContain("secrets");
	expect(JSON.stringify(written)).not.toContain(secret.slice(5, 15));
	expect(vault.disk.text("wiki/A.md")).toContain(secret);
});
