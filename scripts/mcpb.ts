// Packs the built companion as sparks.mcpb, which Claude Desktop installs with a click.
import { fileURLToPath } from "node:url";
import { fail } from "./arguments";
import { packBundle } from "./mcpb/pack-bundle";

const path = fileURLToPath(new URL("../sparks.mcpb", import.meta.url));

packBundle(path).then(() => console.log(`Wrote ${path}. Open it with Claude Desktop.`), fail);
