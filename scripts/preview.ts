// Serves the built plugin on the Obsidian stand-in as a web page, over a copy of a vault.
import { servePage } from "../test/stand-in/browser/serve";
import { EXAMPLE_VAULT, fail, vaultArgument } from "./arguments";

const folder = vaultArgument() ?? EXAMPLE_VAULT;

servePage({ folder }).then(
	({ url }) => {
		console.log(`Sparks on the Obsidian stand-in: ${url}`);
		console.log("Ctrl+P opens the palette, and Ctrl+comma the settings. Edits stay in the page.");
	},
	(error: Error) => fail(`Cannot preview ${folder}: ${error.message}`),
);
