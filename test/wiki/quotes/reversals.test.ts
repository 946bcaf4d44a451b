import { expect, test } from "vitest";
import { newWiki, page } from "../../support/test-vault";

const SOURCE =
	"The board didn't approve the merger with Acme. Last year revenue rose 5% on strong demand in Europe.";

test.each([
	["> The board ... approve the merger with Acme", 1],
	["> The board [did] approve the merger with Acme", 1],
	["> Last year revenue rose [50%] on strong demand in Europe", 1],
	["> Last year [2025] revenue rose 5% on strong demand in Europe", 0],
	["> Last year revenue rose 50% on strong demand in Europe\n\n(source: talk.md)", 1],
])("%s has %i unverified", async (body, count) => {
	const { call } = await newWiki({ "raw/talk.md": SOURCE });
	const content = page("A", body, { sources: "[raw/talk.md]" });

	expect((await call("write", { path: "wiki/A.md", content })).unverified_quotes).toHaveLength(
		count,
	);
});
