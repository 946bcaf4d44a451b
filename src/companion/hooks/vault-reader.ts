import { readFileSync } from "node:fs";
import { readBounded } from "../../changes/draft";
import { decodeText } from "../../markdown/text";
import { openVaultDisk } from "../../node/vault-disk";
import type { Files } from "../../vault/host";
import type { Profile } from "../../vault/profile";
import { ProfileLoader } from "../../vault/profile-loader";

/** As much of the engine as reading memory takes. */
export interface VaultReader {
	readonly host: { readonly files: Files };
	readonly profile: Profile;
	/** False for what the profile ignores. */
	isMemory(path: string): boolean;
	/** Undefined for a note that is no part of memory, or that cannot be read. */
	textOf(path: string): Promise<string | undefined>;
}

/** It rejects when the profile is broken, since what that tells us to ignore is then unknown. */
export async function openVaultReader(root: string): Promise<VaultReader> {
	const refuse = (): Promise<never> => Promise.reject(new Error("A hook only reads the vault."));
	const writing = { replace: refuse, append: refuse, makeFolder: refuse, saveEditors: refuse };
	const files: Files = { ...openVaultDisk(root, readFileSync), ...writing };
	const loader = new ProfileLoader(files);

	await loader.refresh();

	const { layout, problem } = loader.current;
	if (problem) throw problem;

	const isMemory = (path: string): boolean => layout.roleOf(path) === "memory";

	return {
		host: { files },
		profile: layout.profile,
		isMemory,

		async textOf(path) {
			if (!isMemory(path)) return undefined;

			const bytes = await readBounded(files, path).catch(() => undefined);

			return bytes && decodeText(bytes).text;
		},
	};
}
