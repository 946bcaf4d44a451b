import { retargetLinks } from "../../markdown/edits/edit-links";
import { replaceValues, setProperties } from "../../markdown/edits/edit-properties";
import { tryEditing } from "../../markdown/edits/property-block";
import { repairProperties } from "../../markdown/edits/repair-properties";
import { escapePipes } from "./escape-pipes";
import type { AddProperties, Fix, ReplaceValue, RepairProperties, RetargetLink } from "./fix";
import { moveSources } from "./move-sources";

/** The parser ends no line there, so it cannot tell a table or code from prose. */
const BARE_CR = /\r(?!\n)/;

export interface Fixed {
	readonly text: string;
	/** The fixes that took effect. */
	readonly applied: readonly Fix[];
}

/** Applies fixes that were all found in this text. Those of one kind share one parse of it. */
export function applyFixes(original: string, fixes: readonly Fix[]): Fixed {
	let fixed: Fixed = { text: original, applied: [] };

	const apply = <Kind extends Fix["kind"]>(
		kind: Kind,
		edit: (text: string, fixes: readonly Extract<Fix, { kind: Kind }>[]) => Fixed,
	): void => {
		const own = fixes.filter((fix): fix is Extract<Fix, { kind: Kind }> => fix.kind === kind);
		const next = own.length > 0 ? tryEditing(() => edit(fixed.text, own)) : undefined;

		if (next) fixed = { text: next.text, applied: [...fixed.applied, ...next.applied] };
	};

	// Links go first, since they are found by lines that the other fixes shift.
	apply("escape-pipe", escapePipes);
	apply("retarget-link", retarget);
	apply("move-source", moveSources);
	apply("replace-value", replace);
	apply("add-properties", add);
	apply("repair-properties", repair);

	return fixed;
}

function retarget(original: string, fixes: readonly RetargetLink[]): Fixed {
	if (BARE_CR.test(original)) return { text: original, applied: [] };

	const placeOf = (line: number | undefined, path: string): string => `${line ?? ""}:${path}`;
	const byPlace = new Map(fixes.map((fix) => [placeOf(fix.line, fix.from), fix]));

	const { text, links } = retargetLinks(original, ({ line, path, generated }) => {
		const fix = generated ? undefined : byPlace.get(placeOf(line, path));

		return fix && { path: fix.to, label: fix.label };
	});

	const done = new Set(links.map(({ line, path }) => placeOf(line, path)));

	return { text, applied: fixes.filter(({ line, from }) => done.has(placeOf(line, from))) };
}

function replace(original: string, fixes: readonly ReplaceValue[]): Fixed {
	const applied: Fix[] = [];

	const text = replaceValues(original, (value, key) => {
		const matching = fixes.filter(
			(fix) => fix.key === key.toLowerCase() && fix.from === value.trim(),
		);

		applied.push(...matching);

		return matching[0]?.to;
	});

	return { text, applied };
}

function add(text: string, fixes: readonly AddProperties[]): Fixed {
	const values = Object.fromEntries(fixes.flatMap((fix) => Object.entries(fix.values)));

	return { text: setProperties(text, values), applied: fixes };
}

function repair(text: string, fixes: readonly RepairProperties[]): Fixed {
	const repaired = repairProperties(text);

	return repaired === undefined ? { text, applied: [] } : { text: repaired, applied: fixes };
}
