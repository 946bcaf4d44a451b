import { readFile } from "node:fs/promises";
import { basename, dirname, relative, sep } from "node:path";
import type { CallTool } from "../mcp/tool-call";
import { expandHome, followLinks, isWithin, targetAt, toVaultPath } from "../node/disk-paths";
import { sparksHome } from "../node/home";
import { messageOf, SparksError } from "../vault/errors";
import { describeSize, LIMITS } from "../vault/limits";
import { extensionOf } from "../vault/paths";
import { PROFILE_PATH } from "../vault/profile";

const NOTE_EXTENSIONS = ["md", "canvas", "base"];

/**
 * Turns the `file` of an attach into `base64`, so that the plugin, which reads nothing outside the
 * vault, can take the call as well as the folder can. All the paths are real ones.
 *
 * @param allowed The folders that the person gave, besides the working folder.
 */
export function attachingFiles(
	vault: string,
	allowed: readonly string[],
	call: CallTool,
): CallTool {
	return async (tool, input, caller) => {
		const { file, ...others } = Object(input) as Record<string, unknown>;
		const mayAttach = caller.access === "write" && caller.toolSets.includes("wiki");

		// The engine has the words for whatever else is wrong with a call.
		if (tool !== "sparks_attach" || !mayAttach || !isFilled(file) || isFilled(others.base64)) {
			return call(tool, input, caller);
		}

		const folders = [...allowed, ...workingFolder()];
		const real = locate(file.trim(), folders);

		checkSize(file, real);

		if (isWithin(vault, real) && !isJustDownloaded(real, folders)) {
			await checkReachable(toVaultPath(vault, real), (path) =>
				call("sparks_read", { path, limit: 1 }, caller),
			);
		}

		const isFolder = isFilled(others.path) && others.path.endsWith("/");
		const path = isFolder ? String(others.path) + basename(file.trim()) : others.path;

		return call(tool, { ...others, path, base64: await base64Of(file, real) }, caller);
	};
}

function isFilled(value: unknown): value is string {
	return typeof value === "string" && value.trim() !== "";
}

/** Desktop clients start their servers in the root folder, which nobody chose to open. */
function workingFolder(): string[] {
	const folder = followLinks(process.cwd());

	return folder === undefined || dirname(folder) === folder ? [] : [folder];
}

/** The refusal is the same whether or not there is such a file. */
function locate(file: string, folders: readonly string[]): string {
	const real = followLinks(expandHome(file));

	const isInSight = (path: string): boolean =>
		!isWithin(followLinks(sparksHome()) ?? path, path) &&
		folders.some((folder) => isWithin(folder, path) && !isHiddenIn(folder, path));

	if (real !== undefined && isInSight(real)) return real;

	throw new SparksError(
		"forbidden",
		`${file} is hidden, or is not in a folder that Sparks may read from (${folders.join(", ") || "there is none"}). The person can add its folder with --allow.`,
	);
}

/** Keys and tokens live under names that start with a dot. */
function isHiddenIn(folder: string, path: string): boolean {
	return relative(folder, path)
		.split(sep)
		.some((name) => name.startsWith("."));
}

function checkSize(file: string, real: string): void {
	const stats = targetAt(real);

	if (!stats) throw new SparksError("not_found", `There is no file ${file}. Check the path.`);

	if (!stats.isFile() || stats.size === 0) {
		throw new SparksError("invalid_input", `${file} is empty, or is not an ordinary file.`);
	}

	if (stats.size > LIMITS.attachmentBytes) {
		throw new SparksError(
			"too_large",
			`${file} is ${describeSize(stats.size)}, over the limit of ${describeSize(LIMITS.attachmentBytes)}. The person can copy it into the vault.`,
		);
	}
}

/** An agent that works in the vault's own folder saves what it fetches there. */
function isJustDownloaded(real: string, folders: readonly string[]): boolean {
	return folders.includes(dirname(real)) && !NOTE_EXTENSIONS.includes(extensionOf(basename(real)));
}

/** A copy among the sources could be read, so what is private must not be copied. */
async function checkReachable(
	path: string,
	read: (path: string) => Promise<unknown>,
): Promise<void> {
	const result = (await read(path)) as { readonly path?: string };

	// Reading also takes link text, and so may have answered for another file.
	if (result.path === path) return;

	throw new SparksError(
		"forbidden",
		`${path} is not part of the wiki. The person can add it to readable in ${PROFILE_PATH}.`,
	);
}

function base64Of(file: string, real: string): Promise<string> {
	return readFile(real, "base64").catch((error: unknown) => {
		throw new SparksError("io_error", `Sparks could not read ${file}: ${messageOf(error)}.`);
	});
}
