// Serves the built plugin on the Obsidian stand-in as a web page, over a copy of a vault.
import { resolve } from "node:path";
import { servePage } from "../test/stand-in/browser/serve";

const [vault] = process.argv.slice(2);

// npm runs scripts from the project's root, so a relative path needs the caller's own folder.
const folder = vault ? resolve(process.env.INIT_CWD ?? ".", vault) : resolve("examples/vault");

servePage({ folder }).then(
	({ url }) => {
		console.log(`Sparks on the Obsidian stand-in: ${url}`);
		console.log("Ctrl+P opens the palette, and Ctrl+comma the settings. Edits stay in the page.");
	},
	(error: Error) => {
		console.error(`Cannot preview ${folder}: ${error.message}`);
		process.exitCode = 1;
	},
);
