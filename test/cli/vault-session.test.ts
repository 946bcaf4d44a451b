import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { VaultSession } from "../../src/cli/vault-session";
import { person } from "../../src/operations/operation";
import { withoutAccessTo } from "../node/scratch";
import { page, sampleWiki } from "./sample-wiki";

function sessionOn(root: string) {
	const session = new VaultSession(root, {});

	onTestFinished(() => session.close());

	return { session, status: () => session.call("sparks_status", {}, person("test")) };
}

it("warns once of a folder that it may not read, and works on the rest", async () => {
	const { root } = sampleWiki({ "wiki/private/Secret.md": page("Secret") });
	const { status } = sessionOn(root);
	const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);

	onTestFinished(() => stderr.mockRestore());
	expect(await status()).toMatchObject({ pages: 3 });

	const without = await withoutAccessTo(join(root, "wiki/private"), () => status().then(status));

	expect(without).toMatchObject({ pages: 2 });
	expect(stderr.mock.calls).toEqual([[expect.stringContaining("read wiki/private")]]);
	expect(await status()).toMatchObject({ pages: 3 });
});

it("opens no engine once it is closed, since nothing would close that", async () => {
	const { session, status } = sessionOn(sampleWiki().root);

	await session.close();

	await expect(status()).rejects.toMatchObject({ code: "busy" });
});
