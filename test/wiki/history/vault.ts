import { review } from "../../../src/operations/history";
import { person } from "../../../src/operations/operation";
import { newWiki, page } from "../../support/test-vault";

export const AT_TERMINAL = person("sparks");
export const MINUTE = 60_000;

export const A = "wiki/concepts/A.md";
export const B = "wiki/concepts/B.md";

/** A wiki of two pages, whose own creation is in the history and long past. */
export async function settledWiki(files = {}, options?) {
	const vault = await newWiki(
		{ [A]: page("A", "See [[B]]."), [B]: page("B", "See [[A]]."), ...files },
		options,
	);

	await vault.call("history");
	vault.disk.clock.time += 60 * MINUTE;

	return vault;
}

export async function changes(vault, caller = AT_TERMINAL) {
	return (await vault.call("history", { limit: 1000 }, caller)).changes;
}

export async function latest(vault) {
	return (await changes(vault))[0];
}

export async function undoLatest(vault, caller = AT_TERMINAL) {
	return vault.call("undo", { id: (await latest(vault)).id }, caller);
}

export function reviewOf(vault, id) {
	return vault.engine.run(review, { id }, AT_TERMINAL);
}

export async function overwrite(vault, path, content, caller?) {
	const { revision } = await vault.call("read", { path, limit: 25_000 }, AT_TERMINAL);

	return vault.call("write", { path, content, revision }, caller);
}

/** Every file that a person would see, exactly. */
export function snapshot({ disk }) {
	return Object.fromEntries(
		Object.keys(disk.notes()).map((path) => [
			path,
			Buffer.from(disk.files.get(path).bytes).toString("latin1"),
		]),
	);
}

export function outcomes({ files }) {
	return Object.fromEntries(files.map(({ path, outcome }) => [path, outcome]));
}
