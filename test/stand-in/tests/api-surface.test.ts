import { readFileSync } from "node:fs";
import ts from "typescript";
import { expect, it } from "vitest";
import { readBuilt } from "../node/built-plugin";
import * as standIn from "../obsidian";
import { launchForTest } from "./launch-for-test";

const typings = readFileSync("node_modules/obsidian/obsidian.d.ts", "utf8");

it("has every export of the real module, if only to refuse it", () => {
	const names = [
		...typings.matchAll(/^export (?:abstract )?(?:class|function|const|let) (\w+)/gm),
	].map(([, name]) => name);

	expect(names.length).toBeGreaterThan(100);
	expect(names.filter((name) => !(name in standIn))).toEqual([]);
});

it("has every method of the classes that it implements, if only to refuse it", () => {
	const { statements } = ts.createSourceFile("obsidian.d.ts", typings, ts.ScriptTarget.Latest);
	const isPlain = (member) =>
		ts.isMethodDeclaration(member) &&
		!(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static);
	const absent = readFileSync("test/stand-in/absent.ts", "utf8").split(/\W+/);

	const missing = statements
		.filter((node) => ts.isClassDeclaration(node) && !absent.includes(node.name.text))
		.flatMap(({ name, members }) =>
			members
				.filter(
					(member) =>
						isPlain(member) &&
						!member.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.AbstractKeyword),
				)
				.filter((member) => !(member.name.text in standIn[name.text].prototype))
				.map((member) => `${name.text}.${member.name.text}`),
		);

	expect(missing).toEqual([]);
});

it("says so when something is not in the stand-in", async () => {
	const { app } = await launchForTest();

	expect(() => standIn.htmlToMarkdown("")).toThrow("htmlToMarkdown is not in the stand-in");
	expect(() => standIn.MarkdownRenderer.render()).toThrow(
		"MarkdownRenderer is not in the stand-in",
	);
	expect(() => app.workspace.openPopoutLeaf()).toThrow(
		"Workspace.openPopoutLeaf is not in the stand-in",
	);
});

it("finds nothing in main.js that Obsidian cannot load or its store would refuse", () => {
	expect(readBuilt("main.js").match(/import\(["'`]node:|\beval\(|new Function\(/g)).toBeNull();
});
