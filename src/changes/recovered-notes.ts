import { isStartOf } from "../vault/bytes";
import { localTimestamp } from "../vault/calendar";
import type { Host } from "../vault/host";

/** Outside the wiki, so that nothing in it is taken for a page or a source. */
export const RECOVERED_FOLDER = "Sparks recovered";

/** A date and time that any disk allows in a name. */
export function stampForName({ clock }: Host, time: number): string {
	return localTimestamp(clock, time).slice(0, 19).replace("T", " ").replaceAll(":", ".");
}

/** Keeps a copy of text that has no other, unless `overwrite` ends without failing. */
export async function withSafeCopy<Result>(
	host: Host,
	name: string,
	bytes: Uint8Array,
	overwrite: () => Promise<Result>,
): Promise<Result> {
	await saveRecovered(host, name, bytes);

	const result = await overwrite();

	await host.files.replace(`${RECOVERED_FOLDER}/${name}`, bytes, undefined);

	return result;
}

/** It can be repeated. It completes a copy that an earlier attempt tore, and leaves an edited one. */
export async function saveRecovered(
	{ files }: Host,
	name: string,
	bytes: Uint8Array,
): Promise<void> {
	const path = `${RECOVERED_FOLDER}/${name}`;
	const saved = await files.read(path);

	if (!saved || (saved.length < bytes.length && isStartOf(saved, bytes))) {
		await files.replace(path, saved, bytes);
	}
}
