import type { Writer } from "../changes/writer";
import type { Manifest } from "../manifest/manifest";
import type { Tracker } from "../manifest/tracker";
import type { SearchIndex } from "../search/search-index";
import type { Host } from "../vault/host";
import { joinPath } from "../vault/paths";
import type { Profile } from "../vault/profile";

/** The parts of the engine that memory stands on. It has no store of its own: it is notes. */
export interface Memory {
	readonly host: Host;
	readonly tracker: Tracker;
	readonly manifest: Manifest;
	readonly search: SearchIndex;
	readonly writer: Writer;
	readonly profile: Profile;
}

export function memoryPath({ profile }: Pick<Memory, "profile">, name: string): string {
	return joinPath(profile.memory_folder, name);
}
