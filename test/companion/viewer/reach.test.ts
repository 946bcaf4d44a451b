import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { startViewer } from "../../../src/companion/viewer/viewer";
import { deviceId } from "../../../src/node/device-id";
import { scratchFolder } from "../../node/scratch";
import { view, wikiFolder } from "./running-viewer";

const PRIVATE = "---\ntitle: SECRET title\ntags: [SECRET]\n---\n# SECRET\n[[Rye]] [[Gone]]";

function vaultWithSecrets() {
	const elsewhere = scratchFolder({ "out.md": PRIVATE });

	const root = wikiFolder({
		"Sparks.md": "---\nreadable: [shared]\nignore: [wiki/drafts]\n---\n",
		"wiki/Rye.md": "---\nsources: [Diary.md]\n---\n[[Diary]] ![[photo.png]] ![[out]] [[Gone]]",
		"wiki/drafts/Draft.md": PRIVATE,
		"wiki/.trash/Old.md": PRIVATE,
		"wiki/page.html": "<script>alert(1)</script>",
		"shared/Open.md": "[[Rye]]",
		"journal/Diary.md": PRIVATE,
		"journal/photo.png": PRIVATE,
		".obsidian/app.json": PRIVATE,
	});

	symlinkSync(join(elsewhere, "out.md"), join(root, "wiki/out.md"));
	symlinkSync(elsewhere, join(root, "wiki/away"));
	symlinkSync(join(root, "journal/Diary.md"), join(root, "wiki/alias.md"));
	symlinkSync(join(root, ".obsidian/app.json"), join(root, "wiki/app.json"));

	return root;
}

describe("the viewer", () => {
	it("answers for what is out of reach as it does for what does not exist", async () => {
		const { get } = await view(vaultWithSecrets());

		const paths = [
			...["journal/Diary.md", "Diary", "journal/photo.png", "wiki/drafts/Draft.md", "wiki/none.md"],
			...[
				".obsidian/app.json",
				"wiki/.trash/Old.md",
				"%2Eobsidian/app.json",
				"wiki",
				"",
				"%00",
				"%",
			],
			...["wiki/out.md", "wiki/away/out.md", "wiki/alias.md", "wiki/app.json"],
			...["wiki/../journal/Diary.md", "wiki%2F..%2Fjournal%2FDiary.md", "wiki\\..\\journal"],
		];

		for (const url of paths.flatMap((path) => [`/note/${path}`, `/file/${path}`])) {
			const { status, body } = await get(url);

			expect([url, status, body.includes("SECRET")]).toEqual([url, 404, false]);
		}
	});

	it("names no note that is out of reach, in a backlink, a list or a suggestion", async () => {
		const { get } = await view(vaultWithSecrets());
		const rye = await get("/note/wiki/Rye.md");

		expect(rye.texts("[aria-label=Backlinks] :is(h2, a)")).toEqual(["Backlinks 1", "Open"]);
		expect(rye.texts("span.outside")).toEqual(["Diary", "photo.png", "Diary.md"]);

		for (const url of [
			...["/", "/pages", "/tags", "/recent", "/broken", "/note/wiki/Rye.md", "/pages?tag=secret"],
			...["/pages?links_to=Rye", "/pages?links_to=Diary", "/missing?name=Gone", "/note/Diar"],
		]) {
			expect((await get(url)).body, url).not.toMatch(/SECRET|journal|Draft/);
		}
	});

	it("takes only GET and HEAD, and only under a local name", async () => {
		const { get } = await view(vaultWithSecrets());

		expect(await get("/", { method: "HEAD" })).toMatchObject({ status: 200, body: "" });
		expect(await get("/", { method: "POST" })).toMatchObject({
			status: 405,
			headers: { allow: "GET, HEAD" },
		});
		expect((await get("/", { headers: { Host: "example.com" } })).status).toBe(403);
		expect((await get("/", { headers: { Origin: "https://example.com" } })).status).toBe(403);
	});

	it("allows no script but its own, and offers HTML only as text or a download", async () => {
		const { get } = await view(vaultWithSecrets());
		const asText = await get("/note/wiki/page.html");

		expect(asText.texts(".prose pre")).toEqual(["<script>alert(1)</script>"]);
		expect(asText.headers["content-security-policy"]).toMatch(
			/^default-src 'none'; script-src 'sha256-[^' ]+';/,
		);
		expect((await get("/file/wiki/page.html")).headers).toMatchObject({
			"content-type": "application/octet-stream",
			"content-disposition": "attachment",
			"x-content-type-options": "nosniff",
		});
	});

	it("writes nothing into the vault, not even to repair a change that a crash cut off", async () => {
		const root = wikiFolder({ "wiki/Rye.md": "Rye.", [`.sparks/${deviceId()}/journal`]: "" });
		const before = readdirSync(root, { recursive: true });
		const viewer = await view(root);

		expect((await viewer.get("/")).status).toBe(200);
		await viewer.close();
		expect(readdirSync(root, { recursive: true })).toEqual(before);
	});

	it("does not start on a port that is taken, or without a wiki", async () => {
		const root = wikiFolder({});
		const { port } = new URL((await view(root)).url);

		await expect(startViewer(root, Number(port))).rejects.toThrow(`Port ${port} is in use`);
		await expect(startViewer(scratchFolder({}), 0)).rejects.toMatchObject({ code: "no_wiki" });
	});
});
