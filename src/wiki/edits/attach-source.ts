import { fromBase64, sameBytes } from "../../vault/bytes";
import { SparksError } from "../../vault/errors";
import { checkPath, extensionOf, joinPath, nameOf } from "../../vault/paths";
import { callerGuards, checkOwner } from "../pages/guards";
import type { Wiki } from "../wiki";
import { ownPath } from "./chosen-file";

export interface AttachRequest {
	readonly client: string;
	readonly path: string;
	readonly base64?: string;
	/** The companion turns this into `base64`, so here it is only ever refused. */
	readonly file?: string;
}

export interface AttachResult {
	readonly path: string;
	readonly bytes: number;
	/** False when the same bytes were there already, as after a retry. */
	readonly created: boolean;
}

export async function attachSource(wiki: Wiki, request: AttachRequest): Promise<AttachResult> {
	const path = await ownPath(wiki, checkPath(request.path));

	checkPlace(wiki, path);

	const bytes = decode(request);

	const { change } = await wiki.writer.apply({
		client: request.client,
		action: "attach",
		guards: callerGuards(wiki),

		async plan(draft) {
			await wiki.tracker.catchUp([path]);

			const present = await draft.read(path);

			if (present && !sameBytes(present, bytes)) {
				throw new SparksError(
					"raw_immutable",
					`${path} exists with other content, and sources are never changed. Choose another name.`,
				);
			}

			draft.group = await wiki.ingests.openGroup();
			await draft.write(path, bytes);
		},
	});

	return { path, bytes: bytes.length, created: change !== undefined };
}

function checkPlace(wiki: Wiki, path: string): void {
	const { layout, profile } = wiki;

	if (extensionOf(path) === "") {
		throw new SparksError(
			"invalid_input",
			`Give the new file's name with its extension, as in ${joinPath(layout.sourceHome, "paper.pdf")}.`,
		);
	}

	if (layout.roleOf(path) === "archive") checkOwner(wiki, path, false);

	if (layout.roleOf(path) !== "source") {
		throw new SparksError(
			"forbidden",
			`${path} would not be a source. Sources go under source_folders (${profile.source_folders.join(", ")}), as in ${joinPath(layout.sourceHome, nameOf(path))}.`,
		);
	}
}

/** Also takes a data URL, line breaks, and the alphabet that is safe in addresses. */
function decode({ base64, file }: AttachRequest): Uint8Array {
	if (file !== undefined && base64 === undefined) {
		throw new SparksError(
			"forbidden",
			'The plugin reads no file outside the vault. Give base64, or connect through "sparks serve".',
		);
	}

	if (base64 === undefined || file !== undefined) {
		throw new SparksError("invalid_input", "Give either base64 or file.");
	}

	const digits = base64.replace(/^data:[^,]{0,200};base64,/, "");
	const bytes = tryDecoding(digits.replaceAll("-", "+").replaceAll("_", "/"));

	if (!bytes?.length) {
		throw new SparksError(
			"invalid_input",
			"base64 is empty or is not base64. To add a source that is text, use sparks_write.",
		);
	}

	return bytes;
}

function tryDecoding(digits: string): Uint8Array | undefined {
	try {
		return fromBase64(digits);
	} catch {
		return undefined;
	}
}
