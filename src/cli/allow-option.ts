import { InvalidArgumentError, Option } from "commander";
import { expandHome, realRoot } from "../node/disk-paths";
import { messageOf } from "../vault/errors";
import type { SessionOptions } from "./vault-session";

export type AllowOptions = Pick<SessionOptions, "allow">;

export function allowOption(): Option {
	return new Option(
		"--allow <folder>",
		"let sparks_attach take files from this folder too (may be repeated)",
	).argParser((text: string, earlier: readonly string[] = []) => [...earlier, realFolder(text)]);
}

function realFolder(text: string): string {
	if (text.trim() === "") throw new InvalidArgumentError("It must name a folder.");

	try {
		return realRoot(expandHome(text));
	} catch (error) {
		throw new InvalidArgumentError(messageOf(error));
	}
}
