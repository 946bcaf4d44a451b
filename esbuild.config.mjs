import { cp, readFile, rm } from "node:fs/promises";
import { builtinModules } from "node:module";
import esbuild from "esbuild";
import { licenceNotices } from "./scripts/licence-notices.mjs";

const watch = process.argv.includes("--watch");

/**
 * gray-matter's own engines run `---js` frontmatter through `eval`, and it needs `fs` and `Buffer`
 * only for features that we do not use. All three are cut out, so they cannot run by mistake.
 */
const harmlessGrayMatter = {
	name: "harmless-gray-matter",
	setup(build) {
		const empty = { contents: "module.exports = {};" };

		build.onLoad({ filter: /gray-matter[\\/]lib[\\/]engines\.js$/ }, () => empty);
		build.onLoad({ filter: /.*/, namespace: "empty" }, () => empty);
		build.onResolve({ filter: /^fs$/ }, ({ importer }) =>
			importer.includes("gray-matter") ? { path: "fs", namespace: "empty" } : undefined,
		);
		build.onLoad({ filter: /gray-matter[\\/]lib[\\/]utils\.js$/ }, async ({ path }) => ({
			contents: `const Buffer = { from: (text) => text };\n${await readFile(path, "utf8")}`,
		}));
	},
};

/** secretlint needs Node only for key files on disk, and `debug` would touch the local storage. */
const portableSecretlint = {
	name: "portable-secretlint",
	setup(build) {
		build.onResolve({ filter: /^(node:(path|fs|crypto)|debug)$/ }, ({ importer, path }) =>
			importer.includes("@secretlint") ? { path, namespace: "silent" } : undefined,
		);
		build.onLoad({ filter: /.*/, namespace: "silent" }, () => ({
			contents: "module.exports = () => () => {};",
		}));
	},
};

/** Gives a file that is imported with `?raw` as its text, as vitest does. */
const rawImports = {
	name: "raw-imports",
	setup(build) {
		build.onLoad({ filter: /\.(css|js)$/ }, async ({ path, suffix }) =>
			suffix === "?raw" ? { contents: await readFile(path), loader: "text" } : undefined,
		);
	},
};

/** Puts off what most prompts never need: the parsers, and Node's crypto, which is slow to load. */
const lightHook = {
	name: "light-hook",
	setup(build) {
		build.onResolve({ filter: /\/from-notes$/ }, () => ({
			path: "./hook-notes.js",
			external: true,
		}));
		build.onResolve({ filter: /^node:crypto$/ }, ({ path, namespace }) =>
			namespace === "lazy" ? { path, external: true } : { path, namespace: "lazy" },
		);
		build.onLoad({ filter: /.*/, namespace: "lazy" }, () => ({
			contents: ["createHash", "createHmac", "randomBytes", "timingSafeEqual"]
				.map((name) => `export const ${name} = (...all) => require("node:crypto").${name}(...all);`)
				.join("\n"),
		}));
	},
};

const shared = {
	bundle: true,
	format: "cjs",
	loader: { ".wasm": "binary" },
	plugins: [harmlessGrayMatter, portableSecretlint, rawImports],
	logLevel: watch ? "info" : "warning",
};

/** An inline source map must end its file, so a development build goes without notices. */
const withNotices = watch ? shared.plugins : [...shared.plugins, licenceNotices];

const plugin = {
	...shared,
	plugins: withNotices,
	entryPoints: ["main.ts"],
	outfile: "main.js",
	platform: "browser",
	target: "es2022",
	external: ["obsidian", "electron", "@codemirror/*", "node:*", ...builtinModules],
	// Obsidian cannot `import()` a Node module. This turns each such import into a lazy `require`.
	supported: { "dynamic-import": false },
	minify: !watch,
	sourcemap: watch && "inline",
};

const styles = {
	bundle: true,
	entryPoints: ["src/obsidian/styles/index.css"],
	outfile: "styles.css",
	logLevel: shared.logLevel,
};

const forNode = { ...shared, platform: "node", target: "node20", minify: !watch };

/** `sparks.js` only chooses the bundle to run, and runs it with a code cache. */
const companion = {
	...forNode,
	plugins: withNotices,
	entryPoints: {
		sparks: "src/cli/launcher.ts",
		command: "src/cli/main.ts",
	},
	// The `main` of jsonc-parser is a UMD module, which cannot be bundled.
	alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
	outdir: "dist",
	// A script that is run from cached code cannot `import()`.
	supported: { "dynamic-import": false },
};

/** The prompt hook may take twice as long as starting Node, so its bundle holds little. */
const hook = {
	...companion,
	entryPoints: { hook: "src/cli/hook-main.ts" },
	plugins: [...shared.plugins, lightHook],
};

const hookNotes = {
	...companion,
	entryPoints: { "hook-notes": "src/companion/hooks/from-notes.ts" },
};

/** Apart from the command, which then loads pdf.js only to read a PDF. */
const pdfThread = {
	...forNode,
	entryPoints: ["src/node/pdf/thread.ts"],
	outfile: "dist/pdf/thread.mjs",
	format: "esm",
};

await rm("dist/.cache", { recursive: true, force: true });

for (const name of ["cmaps", "LICENSE"]) {
	await cp(`node_modules/pdfjs-dist/${name}`, `dist/pdf/${name}`, { recursive: true });
}

for (const options of [plugin, styles, companion, hook, hookNotes, pdfThread]) {
	if (watch) await (await esbuild.context(options)).watch();
	else await esbuild.build(options);
}
