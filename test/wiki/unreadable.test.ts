import { expect, it } from "vitest";
import { newWiki } from "../support/test-vault";

it("tells of a folder that could not be listed, in status and in a scan", async () => {
	const vault = await newWiki();

	vault.host.files.unreadable = () => ["wiki/private"];

	expect((await vault.call("status")).warnings).toEqual([expect.stringContaining("wiki/private")]);
	expect((await vault.call("scan")).errors).toMatchObject([{ path: "wiki/private" }]);
});
