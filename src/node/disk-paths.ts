import { lstatSync, readdirSync, readlinkSync, realpathSync, statSync, type Stats } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { SparksError } from "../vault/errors";
import { hasCode, unlessMissing } from "./system-errors";

/** Anything but plain ASCII, and the three ASCII characters that others normalise to. */
const HAS_OTHER_SPELLINGS = /[^ -~]|[K;`]/;

const MOST_LINKS_FOLLOWED = 40;

/** The real path of a vault's folder, which is what names that vault on this device. */
export function realRoot(root: string): string {
	const real = unlessMissing(() => realpathSync.native(root));

	if (real === undefined || !statSync(real).isDirectory()) {
		throw new SparksError("not_found", `There is no folder at ${resolve(root)}.`);
	}

	return real;
}

/** An agent's configuration file passes `~` on as it is, where a shell would have expanded it. */
export function expandHome(path: string): string {
	return /^~([\\/]|$)/.test(path) ? join(homedir(), path.slice(1)) : resolve(path);
}

export function isWithin(folder: string, absolute: string): boolean {
	const path = relative(folder, absolute);

	return path !== ".." && !path.startsWith(`..${sep}`) && !isAbsolute(path);
}

/** What is at an absolute path, without following a link there. */
export function entryAt(absolute: string): Stats | undefined {
	return unlessMissing(() => lstatSync(absolute, { throwIfNoEntry: false }));
}

/** What an absolute path leads to. */
export function targetAt(absolute: string): Stats | undefined {
	return unlessMissing(() => statSync(absolute, { throwIfNoEntry: false }));
}

/** The absolute path of a vault path, with each name in the Unicode form that the disk has. */
export function toDiskPath(root: string, path: string): string {
	if (!staysInside(root, path)) {
		throw new SparksError("forbidden", `${JSON.stringify(path)} is not a path inside the vault.`);
	}

	const absolute = join(root, path);
	if (!HAS_OTHER_SPELLINGS.test(path) || entryAt(absolute)) return absolute;

	return path.split("/").reduce((folder, name) => join(folder, diskName(folder, name)), root);
}

export function toVaultPath(root: string, absolute: string): string {
	return relative(root, absolute).split(sep).join("/").normalize("NFC");
}

/** See `Files.locate`. */
export function locate(root: string, path: string): string | undefined {
	if (!staysInside(root, path)) return undefined;

	const real = followLinks(toDiskPath(root, path));

	return real !== undefined && isWithin(root, real) ? toVaultPath(root, real) : undefined;
}

/** Whether the file, or any folder between it and the root, is a symbolic link. */
export function isReachedByLink(root: string, absolute: string): boolean {
	for (let path = absolute; path.length > root.length; path = dirname(path)) {
		if (entryAt(path)?.isSymbolicLink()) return true;
	}

	return false;
}

/**
 * As `realpath`, but the end of the path need not exist, and a link to nothing is followed too,
 * since writing through it would create its target. Undefined for links that go round in a circle.
 */
export function followLinks(absolute: string, followed = 0): string | undefined {
	try {
		return realpathSync.native(absolute);
	} catch (error) {
		if (hasCode(error, "ELOOP") || followed > MOST_LINKS_FOLLOWED) return undefined;
		if (!hasCode(error, "ENOENT", "ENOTDIR", "ENAMETOOLONG")) throw error;
		if (dirname(absolute) === absolute) return undefined;
	}

	const folder = followLinks(dirname(absolute), followed);
	if (folder === undefined) return undefined;

	const path = join(folder, basename(absolute));
	if (!entryAt(path)?.isSymbolicLink()) return path;

	return followLinks(resolve(folder, readlinkSync(path)), followed + 1);
}

function staysInside(root: string, path: string): boolean {
	return !path.includes("\0") && !isAbsolute(path) && isWithin(root, join(root, path));
}

function diskName(folder: string, name: string): string {
	if (!HAS_OTHER_SPELLINGS.test(name)) return name;

	// The two usual forms are tried first, to spare reading a large folder for each of its files.
	const usual = [name, name.normalize("NFD")].find((form) => entryAt(join(folder, form)));
	if (usual !== undefined) return usual;

	const names = unlessMissing(() => readdirSync(folder)) ?? [];

	return names.find((other) => other.normalize("NFC") === name) ?? name;
}
