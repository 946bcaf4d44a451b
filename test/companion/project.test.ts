import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { projectOf } from "../../src/companion/project";
import { projectName } from "../../src/memory/learnings/project-name";

function folderWith(files: Record<string, string>) {
	const top = realpathSync(mkdtempSync(join(process.env.HOME, "projects-")));

	for (const [path, text] of Object.entries(files)) {
		mkdirSync(dirname(join(top, path)), { recursive: true });
		writeFileSync(join(top, path), text);
	}

	return (path = "") => join(top, path);
}

const remote = (name, url) => `[remote "${name}"]\r\n\turl = ${url}\r\n\tfetch = +refs/*\r\n`;

describe("a project's name", () => {
	it.each([
		"https://example.com/Acme/Shop.git",
		"https://ada:pa/ss@word@example.com/acme/shop/",
		"https://example.com/acme/shop.git?token=abc",
		"git@example.com:acme/shop.git",
		"ssh://git@example.com:2222/acme/shop",
		" example.com/acme/shop ",
	])("is the same for %s", (url) => expect(projectName(url)).toBe("example.com/acme/shop"));

	it.each(["/srv/git/Shop.git", "../shop/.git", "file:///srv/shop", "C:\\code\\shop\\", "Shop"])(
		"is the last name of %s",
		(path) => expect(projectName(path)).toBe("shop"),
	);
});

describe("the project of a folder", () => {
	it("is its repository's origin, from any subfolder", () => {
		const config =
			remote("fork", "git@example.com:me/shop") +
			remote("origin", '"https://t@example.com/acme/shop" # ours');
		const at = folderWith({ "code/.git/config": config, "code/src/a.ts": "" });

		expect(projectOf(at("code/src"))).toEqual({ name: "example.com/acme/shop", root: at("code") });
	});

	it("is the first remote where there is no origin, and never a submodule's address", () => {
		const config = `[submodule "lib"]\nurl = https://example.com/lib\n${remote("up", "git@example.com:a/b")}`;

		expect(projectOf(folderWith({ ".git/config": config })()).name).toBe("example.com/a/b");
	});

	it.each([
		[remote("origin", "git@example.com:acme/shop"), "example.com/acme/shop"],
		["[core]\n", "shop"],
	])("is the same in a worktree", (config, name) => {
		const at = folderWith({
			"shop/.git/config": config,
			"shop/.git/worktrees/fix/commondir": "../..\n",
			"fix/.git": "gitdir: ../shop/.git/worktrees/fix\n",
		});

		expect(projectOf(at("shop")).name).toBe(name);
		expect(projectOf(at("fix"))).toEqual({ name, root: at("fix") });
	});

	it("is a submodule's own", () => {
		const at = folderWith({
			".git/config": remote("origin", "git@example.com:acme/shop"),
			".git/modules/lib/config": remote("origin", "git@example.com:acme/lib"),
			"lib/.git": "gitdir: ../.git/modules/lib",
		});

		expect(projectOf(at("lib")).name).toBe("example.com/acme/lib");
	});

	it("is the folder's name outside a repository, but never the word for all projects", () => {
		const at = folderWith({ "My App/a": "", "all/a": "" });

		expect(projectOf(at("My App")).name).toBe("my app");
		expect(projectOf(at("all")).name).toBe("all-folder");
	});

	it("is none in the vault, the home folder, the root or a folder that is gone", () => {
		const at = folderWith({ "notes/.git/config": "", "notes/wiki/a.md": "", "notes-app/a": "" });

		for (const folder of [at("notes"), at("notes/wiki"), process.env.HOME, "/", at("gone")]) {
			expect(projectOf(folder, at("notes"))).toBeUndefined();
		}

		expect(projectOf(at("notes-app"), at("notes")).name).toBe("notes-app");
	});
});
