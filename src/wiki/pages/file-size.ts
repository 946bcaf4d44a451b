import { sizeLimitFor } from "../../manifest/file-content";
import { SparksError } from "../../vault/errors";
import { describeSize } from "../../vault/limits";
import type { Wiki } from "../wiki";

/** Refuses a file that is over its limit, without reading it. */
export async function checkFileSize(
	{ host, layout }: Wiki,
	path: string,
	advice: string,
): Promise<void> {
	const found = await host.files.stat(path);
	const limit = sizeLimitFor(path, layout.roleOf(path));

	if (typeof found === "object" && found.size > limit) {
		throw new SparksError(
			"too_large",
			`${path} is ${describeSize(found.size)}, over the limit of ${describeSize(limit)}. ${advice}`,
		);
	}
}
