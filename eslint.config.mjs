import { defineConfig } from "eslint/config";
import obsidianmd from "eslint-plugin-obsidianmd";
import globals from "globals";
import tseslint from "typescript-eslint";

/**
 * The community directory's review lints every script in the repository but for a fixed list, of
 * which we have these. All the rest, the `sparks` command included, is held to the whole of its rules.
 */
const NOT_REVIEWED = ["test/**", "scripts/**", "**/*.mjs"];

const storeRulesOff = Object.fromEntries(
	Object.keys(obsidianmd.rules).map((rule) => [`obsidianmd/${rule}`, "off"]),
);

export default defineConfig(
	{ ignores: ["main.js", "dist/", "test/fixtures/"] },

	...obsidianmd.configs.recommended,

	{
		files: ["main.ts", "src/**/*.ts"],
		languageOptions: {
			parserOptions: { projectService: true },
			// A type of the DOM's, which `no-undef` does not know.
			globals: { BufferSource: "readonly" },
		},
		rules: {
			"@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
			eqeqeq: "error",
		},
	},

	{
		// Loaded only on a desktop, or not part of the plugin at all. The rule against importing Node
		// cannot see a guard in another file, and so warns here. test/architecture.test.ts can.
		files: ["src/node/**", "src/cli/**", "src/companion/**"],
		languageOptions: { globals: { ...globals.node, NodeJS: "readonly" } },
	},

	{
		files: NOT_REVIEWED,
		extends: [tseslint.configs.disableTypeChecked],
		languageOptions: { globals: { ...globals.node, ...globals.browser } },
		rules: {
			...storeRulesOff,
			"no-console": "off",
			"no-restricted-globals": "off",
			"no-undef": "off",
		},
	},
);
