import { scanInline } from "../../../markdown/inline-scanner";
import { splitLink } from "../../../vault/link-resolver";
import { nameOf } from "../../../vault/paths";
import { groupBy } from "../../tally";
import { wordsOf } from "../mentions";
import type { Resolver } from "./origins";
import type { Row } from "./rows";

const LABELLED_ITEM = /^- \[\[([^[\]|]*)\|([^[\]]*)\]\]/;

/** Pairs the rows of a collection as it is with those of the collection as it should be. */
export class Twins {
	readonly #freshOf = new Map<Row, Row>();
	readonly #unpaired: Set<Row>;

	constructor(
		fresh: readonly Row[],
		private readonly resolve: Resolver,
	) {
		this.#unpaired = new Set(fresh);
	}

	of(old: Row): Row | undefined {
		return this.#freshOf.get(old);
	}

	/** Pairs rows that have the same key, in order. Answers with the old rows that are left. */
	pairBy(old: readonly Row[], keyOf: (row: Row) => string): Row[] {
		if (old.length === 0) return [];

		const waiting = groupBy([...this.#unpaired].reverse(), keyOf);

		return old.filter((row) => !this.#pair(row, waiting.get(keyOf(row))?.pop()));
	}

	/** For rows whose links Obsidian has respelt. One with a label of its own is paired, and left too. */
	pairByTargets(old: readonly Row[]): Row[] {
		this.pairBy(old, ({ text }) => this.#withTargets(text));

		return old.filter((row) => {
			const twin = this.of(row);

			return !twin || isRelabelled(row, twin);
		});
	}

	/** For an item that the person has added words or marks to. */
	pairEdited(typed: readonly Row[]): void {
		const wordsIn = ({ text }: Row): string => ` ${wordsOf(this.#withTargets(text))} `;
		const linked = typed.filter((row) => !this.of(row) && hasLink(row));

		if (linked.length === 0) return;

		const items = new Map([...this.#unpaired].filter(hasLink).map((row) => [row, wordsIn(row)]));

		for (const row of linked) {
			const words = wordsIn(row);

			for (const [item, itemWords] of items) {
				if (!words.includes(itemWords)) continue;

				this.#pair(row, item);
				items.delete(item);
				break;
			}
		}
	}

	#pair(old: Row, fresh: Row | undefined): boolean {
		if (!fresh) return false;

		this.#freshOf.set(old, fresh);
		this.#unpaired.delete(fresh);

		return true;
	}

	#withTargets(text: string): string {
		let result = "";
		let from = 0;

		for (const { kind, value, start, end } of scanInline(text)) {
			if (kind !== "link") continue;

			const { path, subpath } = splitLink(value);

			result += `${text.slice(from, start)}[[${this.resolve(path) ?? path}#${subpath}]]`;
			from = end;
		}

		return result + text.slice(from).trimEnd();
	}
}

/** Obsidian may drop a label, or make it the file's name. Any other may be the person's. */
function isRelabelled(old: Row, fresh: Row): boolean {
	const [, target = "", label] = LABELLED_ITEM.exec(old.text) ?? [];

	return (
		label !== undefined && ![nameOf(target), LABELLED_ITEM.exec(fresh.text)?.[2]].includes(label)
	);
}

function hasLink({ text }: Row): boolean {
	return scanInline(text).some(({ kind }) => kind === "link");
}
