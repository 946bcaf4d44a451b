import { defineConfig } from "eslint/config";
import obsidianmd from "eslint-plugin-obsidianmd";
import globals from "globals";
import tseslint from "typescript-eslint";

/** The store's rules are about code that runs inside Obsidian's window. */
const storeRulesOff = Object.fromEntries(
	Object.keys(obsidianmd.rules).map((rule) => [`obsidianmd/${rule}`, "off"]),
);

export default defineConfig(
	{ ignores: ["main.js", "dist/", "examples/", "test/fixtures/"] },

	...obsidianmd.configs.recommended,

	{
		files: ["main.ts", "src/**/*.ts"],
		languageOptions: { parserOptions: { projectService: true } },
		rules: {
			"@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
			eqeqeq: "error",
			// The compiler checks names, and knows the types that this rule does not.
			"no-undef": "off",
		},
	},

	{
		// Loaded only on a desktop, or not part of the plugin at all.
		files: ["src/node/**", "src/cli/**", "src/companion/**"],
		languageOptions: { globals: globals.node },
		rules: storeRulesOff,
	},

	{
		files: ["test/**", "scripts/**", "*.mjs"],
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
