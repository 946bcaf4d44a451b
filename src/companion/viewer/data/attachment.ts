import * as z from "zod";
import { locateInVault, readBounded } from "../../../changes/draft";
import { checkPath } from "../../../vault/paths";
import { checkReachable, notFound } from "../../../wiki/pages/find-file";
import { defineReading } from "./reading";

export interface Attachment {
	readonly path: string;
	readonly bytes: Uint8Array;
}

/** Both the path that is asked for and the one that it really leads to must be within reach. */
export const attachment = defineReading(
	"attachment",
	{ path: z.string() },
	async (wiki, input): Promise<Attachment> => {
		const { files } = wiki.host;
		const named = checkPath(input.path);

		checkReachable(wiki, named);

		const path = checkPath(await locateInVault(files, named));

		checkReachable(wiki, path);

		const bytes = await readBounded(files, path);

		if (!bytes) throw notFound(wiki, path);

		return { path, bytes };
	},
);
