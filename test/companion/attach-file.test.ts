import { existsSync, readFileSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { VaultSession } from "../../src/cli/vault-session";
import { toFailure } from "../../src/vault/errors";
import { LIMITS } from "../../src/vault/limits";
import { freshHome, scratchFolder } from "../node/scratch";
import { AGENT } from "../support/test-vault";

/** The attached text, or the code of the refusal. */
async function attach(file: string, workingFolder: string, caller = AGENT) {
	const top = scratchFolder({
		"vault/Sparks.md": "---\npage_folders: [wiki]\nsource_folders: [raw]\n---\n",
		"vault/wiki/Page.md": "Page",
		"vault/Diary.md": "Private",
		"vault/Scans/passport.txt": "Private",
		"vault/fetched.txt": "Fetched",
		"work/deep/talk.txt": "Talk",
		"work/.env": "Hidden",
		"work/empty.txt": "",
		"work/film.txt": "",
		"work/home/record.txt": "Ours",
		"work-too/other.txt": "Other",
	});
	const copy = join(top, "vault/raw/copy.txt");

	symlinkSync(join(top, "work-too/other.txt"), join(top, "work/out.txt"));
	symlinkSync(join(top, "work/deep/talk.txt"), join(top, "work/in.txt"));
	truncateSync(join(top, "work/film.txt"), LIMITS.attachmentBytes + 1);
	freshHome(join(top, "work/home"));

	const cwd = vi.spyOn(process, "cwd").mockReturnValue(join(top, workingFolder));
	const session = new VaultSession(join(top, "vault"), {});

	onTestFinished(() => cwd.mockRestore());

	const outcome = await session.call("sparks_attach", { path: "raw/copy.txt", file }, caller).then(
		() => readFileSync(copy, "utf8"),
		(error) => (existsSync(copy) ? "written" : toFailure(error).code),
	);

	await session.close();

	return outcome;
}

describe("a file to attach", () => {
	it.each([
		["deep/talk.txt", "Talk"],
		["in.txt", "Talk"],
		["out.txt", "forbidden"],
		["../work-too/other.txt", "forbidden"],
		["../work-too/missing.txt", "forbidden"],
		[".env", "forbidden"],
		["home/record.txt", "forbidden"],
		["missing.txt", "not_found"],
		["deep", "invalid_input"],
		["empty.txt", "invalid_input"],
		["film.txt", "too_large"],
	])("%s, from a working folder, gives %s", async (file, outcome) => {
		expect(await attach(file, "work")).toBe(outcome);
	});

	it.each([
		["fetched.txt", "Fetched"],
		["wiki/Page.md", "Page"],
		["Diary.md", "forbidden"],
		["Scans/passport.txt", "forbidden"],
	])("%s, from the vault's own folder, gives %s", async (file, outcome) => {
		expect(await attach(file, "vault")).toBe(outcome);
	});

	it("is not even looked for on behalf of a reader", async () => {
		expect(await attach("missing.txt", "work", { ...AGENT, access: "read" })).toBe("forbidden");
	});
});
