import { readFrontmatter } from "../markdown/frontmatter";
import { decodeText } from "../markdown/text";
import { sameBytes } from "./bytes";
import { SparksError } from "./errors";
import type { Files } from "./host";
import { Layout } from "./layout";
import { DEFAULT_PROFILE, PROFILE_PATH } from "./profile";
import { PROFILE_KEYS, readProfileProperties, type ProfileSettings } from "./profile-properties";
import { whyPropertiesAreUnread } from "./unread-properties";

export interface LoadedProfile {
	readonly layout: Layout;
	/** Whether the vault says in a file that it holds a wiki. */
	readonly declared: boolean;
	readonly warnings: readonly string[];
	/** Why the profile cannot be trusted. The layout is then the last good one. */
	readonly problem?: SparksError;
}

/** Keeps the profile in step with `Sparks.md`. `current` is the same object until that changes. */
export class ProfileLoader {
	current: LoadedProfile = { layout: new Layout(DEFAULT_PROFILE), declared: false, warnings: [] };
	#bytes: Uint8Array | undefined;

	constructor(private readonly files: Files) {}

	async refresh(): Promise<void> {
		const bytes = await this.files.read(PROFILE_PATH);

		if (sameBytes(bytes, this.#bytes)) return;
		this.#bytes = bytes;

		try {
			const { settings, warnings } = readSettings(bytes ?? new Uint8Array());
			const layout = new Layout({ ...DEFAULT_PROFILE, ...settings });

			this.current = { layout, declared: bytes !== undefined, warnings };
		} catch (error) {
			if (!(error instanceof SparksError)) throw error;

			this.current = { layout: this.current.layout, declared: true, warnings: [], problem: error };
		}
	}
}

/** Falling back on the defaults would drop `ignore` in silence, so what cannot be read is refused. */
function readSettings(bytes: Uint8Array): ProfileSettings {
	const { text, encoding } = decodeText(bytes);
	const frontmatter = readFrontmatter(text);

	if (encoding === "binary") {
		throw new SparksError(
			"invalid_profile",
			`${PROFILE_PATH} is not text. Restore it, or delete it and run init.`,
		);
	}

	if (frontmatter.state === "invalid") {
		throw new SparksError(
			"invalid_profile",
			`Correct the properties of ${PROFILE_PATH}, on line ${frontmatter.line}: ${frontmatter.message}`,
			{ line: frontmatter.line },
		);
	}

	const cause = frontmatter.state === "missing" && whyPropertiesAreUnread(text, PROFILE_KEYS);

	if (cause) {
		throw new SparksError(
			"invalid_profile",
			`Correct the properties of ${PROFILE_PATH}: ${cause}.`,
		);
	}

	return readProfileProperties(frontmatter.state === "valid" ? frontmatter.properties : {});
}
