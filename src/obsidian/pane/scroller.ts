import { type Anchor, RowWindow, type Span, STEP } from "./row-window";

/** Gives the element of each of these rows, and removes those of all others. */
type Draw = (indexes: readonly number[]) => HTMLElement[];

const MOST_PASSES = 4;
const TOP: Anchor = { index: 0, offset: 0 };

/**
 * Lays a list's rows out in its scrolling box. Of a long list it draws those near the view, and
 * leaves gaps for the rest. Whatever comes or goes above it, the row at the top stays where it is.
 */
export class Scroller {
	readonly #el: HTMLElement;
	readonly #draw: Draw;
	readonly #window = new RowWindow();
	readonly #gapEls: HTMLElement[] = [];
	#keys: readonly string[] = [];
	#placed: { readonly index: number; readonly el: HTMLElement }[] = [];
	#span: Span = { start: 0, end: 0 };
	#top = 0;
	/** Drawn wherever it is, since a screen reader is on it. */
	#pinned = 0;

	constructor(el: HTMLElement, draw: Draw) {
		this.#el = el;
		this.#draw = draw;
		el.addEventListener("scroll", () => this.#fill(), { passive: true });
	}

	show(keys: readonly string[], pinned: number): void {
		const anchor = this.#anchorAmong(keys);

		this.#keys = keys;
		this.#pinned = pinned;
		this.#window.setRows(keys);
		this.#place(anchor);
		this.#fill();
	}

	/** Scrolls as little as brings that row into view. */
	reveal(index: number): void {
		const { start, end } = this.#span;

		this.pin(index);
		if (index < start || index >= end) this.#place({ index, offset: 0 });

		this.#elAt(index)?.scrollIntoView({ block: "nearest" });
		this.#fill();
	}

	pin(index: number): void {
		this.#pinned = index;
	}

	get #isLaidOut(): boolean {
		return this.#el.clientHeight > 0;
	}

	/** Draws what the view has come to lack. Each pass measures more rows, and two nearly always do. */
	#fill(): void {
		if (!this.#window.isLong || !this.#isLaidOut) return;

		for (let pass = 0; pass < MOST_PASSES; pass++) if (!this.#fillOnce()) return;
	}

	/** Whether anything was lacking. */
	#fillOnce(): boolean {
		// After a drag of the scroll bar, no drawn row is in view.
		const anchor = this.#inView()[0] ?? this.#window.anchorAt(this.#el.scrollTop);

		this.#top = anchor.index;
		if (this.#covers(this.#spanAt(anchor.index))) return false;

		this.#place(anchor);

		return true;
	}

	/** Half of the spare rows will do, so that a guess which was a little off costs no second pass. */
	#covers({ start, end }: Span): boolean {
		const least = end === this.#keys.length ? end : end - STEP / 2;

		return start >= this.#span.start && least <= this.#span.end;
	}

	/** The first row in view that is still there. At the very top, new rows should be seen. */
	#anchorAmong(keys: readonly string[]): Anchor | undefined {
		if (!this.#isLaidOut) return undefined;
		if (this.#el.scrollTop === 0) return TOP;

		for (const { index, offset } of this.#inView()) {
			const kept = keys.indexOf(this.#keys[index] ?? "");

			if (kept !== -1) return { index: kept, offset };
		}

		return undefined;
	}

	#inView(): Anchor[] {
		const box = this.#el.getBoundingClientRect();
		const { start, end } = this.#span;

		return this.#placed.flatMap(({ index, el }) => {
			const { top, bottom } = el.getBoundingClientRect();
			const isSeen = index >= start && index < end && bottom > box.top && top < box.bottom;

			return isSeen ? [{ index, offset: top - box.top }] : [];
		});
	}

	#place(anchor: Anchor | undefined): void {
		const { length } = this.#keys;

		this.#top = anchor?.index ?? Math.max(0, Math.min(this.#top, length - 1));
		this.#span = this.#spanAt(this.#top);

		const { start, end } = this.#span;
		const indexes = Array.from({ length: end - start }, (_, nth) => start + nth);

		if (this.#pinned < start) indexes.unshift(this.#pinned);
		else if (this.#pinned >= end && this.#pinned < length) indexes.push(this.#pinned);

		this.#placed = this.#draw(indexes).map((el, nth) => ({ el, index: indexes[nth] ?? 0 }));
		this.#arrange();

		if (!this.#isLaidOut) return;
		if (this.#window.isLong) this.#measure();
		if (anchor) this.#restore(anchor);
	}

	/** An element that is in its place is not moved, which would cancel a click on it. */
	#arrange(): void {
		const els: HTMLElement[] = [];
		let gaps = 0;
		let start = 0;

		for (const { index, el } of [...this.#placed, { index: this.#keys.length, el: undefined }]) {
			if (index > start) els.push(this.#gap(gaps++, { start, end: index }));
			if (el) els.push(el);
			start = index + 1;
		}

		for (const gapEl of this.#gapEls) gapEl.remove();

		let next = this.#el.firstElementChild;

		for (const el of els) {
			if (el === next) next = el.nextElementSibling;
			else this.#el.insertBefore(el, next);
		}
	}

	#gap(nth: number, span: Span): HTMLElement {
		const el = (this.#gapEls[nth] ??= createDiv({
			cls: "sparks-gap",
			attr: { "aria-hidden": true },
		}));

		el.setCssProps({ "--sparks-gap": `${this.#window.heightOf(span)}px` });

		return el;
	}

	/** From one row's top to the next, which takes in whatever margins a theme gives. */
	#measure(): void {
		const heights = new Map<string, number>();

		for (const { index, el } of this.#placed) {
			const below = el.nextElementSibling?.getBoundingClientRect().top;
			const key = this.#keys[index];

			if (key && below !== undefined) heights.set(key, below - el.getBoundingClientRect().top);
		}

		this.#window.learn(heights);
	}

	#restore({ index, offset }: Anchor): void {
		const top = this.#elAt(index)?.getBoundingClientRect().top;
		if (top === undefined || (index === 0 && this.#el.scrollTop === 0)) return;

		const drift = top - this.#el.getBoundingClientRect().top - offset;

		// Setting it, even to what it is, would stop a fling.
		if (Math.abs(drift) >= 1) this.#el.scrollTop += drift;
	}

	/** The style sheet keeps the box from being taller than its window. */
	#spanAt(index: number): Span {
		return this.#window.spanAt(index, this.#el.win.innerHeight);
	}

	#elAt(index: number): HTMLElement | undefined {
		return this.#placed.find((each) => each.index === index)?.el;
	}
}
