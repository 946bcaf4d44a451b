import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { posix } from "node:path";
import ts from "typescript";
import { describe, expect, it } from "vitest";

/** A layer may import those after it, and never those before. */
const LAYERS = [
	"main.ts",
	"obsidian",
	"cli",
	"companion",
	"mcp",
	"node",
	"operations",
	"wiki",
	"memory",
	"changes",
	"search",
	"manifest",
	"vault",
	"markdown",
];

const ADAPTERS = ["main.ts", "obsidian", "cli", "mcp"];
const LONGEST_ADAPTER_FUNCTION = 50;

/** What the engine is handed by its host instead. */
const AMBIENT =
	/\b(?:Date\.now\(|new Date\(\)|setTimeout\(|setInterval\(|process\.|window\.|fetch\()/;

const sources = ["main.ts", ...readdirSync("src", { recursive: true }).map((name) => `src/${name}`)]
	.map((path) => path.replaceAll("\\", "/"))
	.filter((path) => path.endsWith(".ts") && !path.endsWith(".d.ts"))
	.map((path) => parse(path, readFileSync(path, "utf8")));

function parse(path, text) {
	const tree = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
	const nodes = [];
	const visit = (node) => void (nodes.push(node), ts.forEachChild(node, visit));

	visit(tree);

	return { path, layer: layerOf(path), tree, nodes, imports: nodes.flatMap(importIn(path)) };
}

function importIn(path) {
	return (node) => {
		const isLazy =
			ts.isCallExpression(node) && /^(import|require)$/.test(node.expression.getText());
		const name = (isLazy ? node.arguments[0] : node.moduleSpecifier)?.text;

		if (name === undefined) return [];

		const file = name.startsWith(".") ? `${posix.join(posix.dirname(path), name)}.ts` : undefined;
		const typeOnly = node.isTypeOnly || node.importClause?.isTypeOnly;

		return [{ name, file: file?.startsWith("src/") ? file : undefined, isLazy, typeOnly }];
	};
}

function layerOf(path) {
	return path.split("/")[1] ?? path;
}

/** Each import that breaks a rule, as "importer -> imported". */
function offenders(breaksRule) {
	return sources.flatMap((source) =>
		source.imports
			.filter((each) => breaksRule(source, each))
			.map(({ name }) => `${source.path} -> ${name}`),
	);
}

describe("imports", () => {
	it("put every file in a known layer", () => {
		expect(sources.length).toBeGreaterThan(100);
		expect(sources.map(({ layer }) => layer).filter((each) => !LAYERS.includes(each))).toEqual([]);
	});

	it("run down the layers, never up", () => {
		const goesUp = ({ layer }, { file }) =>
			file && LAYERS.indexOf(layerOf(file)) < LAYERS.indexOf(layer);

		expect(offenders(goesUp)).toEqual([]);
	});

	it("reach Obsidian only from the plugin's own layer", () => {
		const isMisplaced = ({ layer }, { name }) =>
			name === "obsidian" && !["main.ts", "obsidian"].includes(layer);

		expect(offenders(isMisplaced)).toEqual([]);
	});

	it("reach Node only from node/, cli/ and companion/", () => {
		const isMisplaced = ({ layer }, { name }) =>
			isBuiltin(name) && !["node", "cli", "companion"].includes(layer);

		expect(offenders(isMisplaced)).toEqual([]);
	});

	it("keep the companion out of the plugin", () => {
		const reachesCompanion = ({ layer }, { file }) =>
			["main.ts", "obsidian"].includes(layer) && /^src\/(cli|companion)\//.test(file ?? "");

		expect(offenders(reachesCompanion)).toEqual([]);
	});

	it("load nothing that needs Node until the plugin asks for it, so that a phone can start", () => {
		const loaded = new Set(["main.ts"]);

		for (const path of loaded) for (const file of loadedBy(path)) loaded.add(file);

		expect(loaded.size).toBeGreaterThan(10);
		expect([...loaded].filter((path) => layerOf(path) === "node")).toEqual([]);
	});

	it("form no cycle when the code is loaded", () => {
		const cleared = new Set();

		const cycleFrom = (path, trail) => {
			if (trail.includes(path)) return [...trail.slice(trail.indexOf(path)), path];
			if (cleared.has(path)) return undefined;

			const cycle = loadedBy(path)
				.map((file) => cycleFrom(file, [...trail, path]))
				.find(Boolean);

			cleared.add(path);

			return cycle;
		};

		expect(sources.map(({ path }) => cycleFrom(path, [])).filter(Boolean)).toEqual([]);
	});
});

function loadedBy(path) {
	const { imports = [] } = sources.find((source) => source.path === path) ?? {};

	return imports.flatMap(({ file, isLazy, typeOnly }) =>
		file && !isLazy && !typeOnly ? file : [],
	);
}

describe("the engine", () => {
	it("takes its clock and its files from the host", () => {
		const engine = sources.filter(
			({ layer }) => LAYERS.indexOf(layer) >= LAYERS.indexOf("operations"),
		);

		const uses = engine.flatMap(({ path, nodes }) =>
			nodes
				.filter((node) => ts.isCallExpression(node) || ts.isNewExpression(node))
				.filter((node) => AMBIENT.exec(node.getText())?.index === 0)
				.map((node) => `${path}: ${node.getText()}`),
		);

		expect(uses).toEqual([]);
	});
});

describe("the surfaces", () => {
	it("only parse, call and present: longer logic belongs in an operation", () => {
		const long = sources
			.filter(({ layer }) => ADAPTERS.includes(layer))
			.flatMap(({ path, tree, nodes }) =>
				nodes
					.filter(ts.isFunctionLike)
					.filter((node) => node.getText().split("\n").length > LONGEST_ADAPTER_FUNCTION)
					.map((node) => `${path}:${tree.getLineAndCharacterOfPosition(node.getStart()).line + 1}`),
			);

		expect(long).toEqual([]);
	});
});
