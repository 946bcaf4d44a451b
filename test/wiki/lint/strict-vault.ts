import { DEFAULT_PROFILE } from "../../../src/vault/profile";
import { openVault } from "../../support/test-vault";

const RULES = ["types", "maturities", "required", "title_keys", "source_keys", "updated_keys"];

/** A profile with these lines, and otherwise the rules of a new wiki, which are then not inferred. */
export function strictProfile(yaml = ""): string {
	const rules = RULES.filter((key) => !yaml.includes(`${key}:`)).map(
		(key) => `${key}: [${DEFAULT_PROFILE[key].join(", ")}]\n`,
	);

	return `---\n${rules.join("")}${yaml}\n---\n`;
}

export function strictVault(files: Parameters<typeof openVault>[0]) {
	return openVault({ "Sparks.md": strictProfile(), ...files });
}
