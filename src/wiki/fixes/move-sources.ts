import { retargetLinks } from "../../markdown/edits/edit-links";
import { replaceValues } from "../../markdown/edits/edit-properties";
import { extensionOf } from "../../vault/paths";
import type { Fixed } from "./apply-fixes";
import type { MoveSource } from "./fix";

/** The start of a value, of a link in it, or of an item after a comma. */
const BEFORE_PATH = /(?:^\/?|\[\[ ?|[,;]\s)$/;

/** A remark may follow a file's extension. After a bare name, a space could be part of another. */
const AFTER_EXTENSION = /^(?:$|[\s,;:(#|\]])/;
const AFTER_NAME = /^(?:$|[#|\]])/;

export function moveSources(original: string, fixes: readonly MoveSource[]): Fixed {
	const fixesOf = (key = ""): MoveSource[] =>
		fixes.filter(({ keys }) => keys.includes(key.toLowerCase()));
	const linked = retargetLinks(original, ({ key, path }) => {
		const fix = fixesOf(key).find(({ from }) => from === path);

		return fix && { path: fix.to };
	});

	const moved = new Set(linked.links.map(({ path }) => path));

	const text = replaceValues(linked.text, (value, key) =>
		fixesOf(key).reduce((current, fix) => {
			const next = withPathMoved(current, fix);

			if (next !== current) moved.add(fix.from);

			return next;
		}, value),
	);

	return { text, applied: fixes.filter(({ from }) => moved.has(from)) };
}

function withPathMoved(value: string, { from, to }: MoveSource): string {
	const after = extensionOf(from) ? AFTER_EXTENSION : AFTER_NAME;
	// Windows' separators are understood, and are as long as ours.
	const text = value.replaceAll("\\", "/");
	let moved = value;

	for (
		let at = text.lastIndexOf(from);
		at !== -1;
		at = at === 0 ? -1 : text.lastIndexOf(from, at - 1)
	) {
		const end = at + from.length;

		if (BEFORE_PATH.test(text.slice(Math.max(0, at - 3), at)) && after.test(text.charAt(end))) {
			moved = moved.slice(0, at) + to + moved.slice(end);
		}
	}

	return moved;
}
