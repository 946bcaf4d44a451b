import { readFrontmatter } from "../markdown/frontmatter";
import { decodeText } from "../markdown/text";
import { sameBytes } from "./bytes";
import { SparksError } from "./errors";
import { GO_CONFIG_PATH, readGoConfig } from "./go-config";
import type { Files } from "./host";
import type { Inference } from "./inference/infer-profile";
import { Layout } from "./layout";
import { DEFAULT_PROFILE, PROFILE_PATH, type Profile } from "./profile";
import {
	isComplete,
	PROFILE_KEYS,
	readProfileProperties,
	type ProfileSettings,
} from "./profile-properties";
import { whyPropertiesAreUnread } from "./unread-properties";

export interface LoadedProfile {
	readonly layout: Layout;
	/** Whether the vault says in a file that it holds a wiki. */
	readonly declared: boolean;
	/** The keys that `Sparks.md` gives, if it leaves others to be inferred. */
	readonly partial?: Partial<Profile>;
	/** Present once those others have been. */
	readonly inference?: Inference;
	/** What `sparks.toml` calls the vault. */
	readonly name?: string;
	readonly warnings: readonly string[];
	/** Why the profile cannot be trusted. The layout is then the last good one. */
	readonly problem?: SparksError;
}

/**
 * Follows what `Sparks.md` and `sparks.toml` say, with the defaults for the rest. `current` is the
 * same object until one of them changes.
 */
export class ProfileLoader {
	current: LoadedProfile = load(undefined, undefined);
	#note: Uint8Array | undefined;
	#config: Uint8Array | undefined;

	constructor(private readonly files: Files) {}

	async refresh(): Promise<void> {
		const note = await this.files.read(PROFILE_PATH);
		const config = await this.files.read(GO_CONFIG_PATH);

		if (sameBytes(note, this.#note) && sameBytes(config, this.#config)) return;
		this.#note = note;
		this.#config = config;

		try {
			this.current = load(note, config);
		} catch (error) {
			if (!(error instanceof SparksError)) throw error;

			this.current = { layout: this.current.layout, declared: true, warnings: [], problem: error };
		}
	}
}

/** The note outranks the Go program's file, key by key. */
function load(note: Uint8Array | undefined, config: Uint8Array | undefined): LoadedProfile {
	const own = note && readSettings(textOf(PROFILE_PATH, note));
	const go = config && readGoConfig(textOf(GO_CONFIG_PATH, config));
	const given = own?.settings ?? {};

	return {
		layout: new Layout({ ...DEFAULT_PROFILE, ...go?.settings, ...given }),
		declared: own !== undefined || go !== undefined,
		partial: go || isComplete(given) ? undefined : given,
		name: go?.name,
		warnings: [...(own?.warnings ?? []), ...(go?.warnings ?? [])],
	};
}

function textOf(path: string, bytes: Uint8Array): string {
	const { text, encoding } = decodeText(bytes);
	if (encoding !== "binary") return text;

	const message = `${path} is not text. Restore it, or delete it and run init.`;

	throw new SparksError("invalid_profile", message, { path });
}

/** Falling back on the defaults would drop `ignore` in silence, so what cannot be read is refused. */
function readSettings(text: string): ProfileSettings {
	const frontmatter = readFrontmatter(text);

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
