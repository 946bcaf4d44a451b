import { largestThatFits } from "../../vault/fitting";
import { prefixOf } from "../../vault/wording";
import type { Cap } from "./hosts";

/** The gate takes this tag out of any note, so no note can end the block early. */
const [OPENING, CLOSING] = ["<sparks-memory>", "</sparks-memory>"];
const GAP = "\n\n";

/** The text for the agent, which never outgrows the host's cap. */
export class Handover {
	readonly #parts: string[] = [];
	#room: number;

	constructor(private readonly cap: Cap) {
		this.#room = cap.size - cap.sizeOf(OPENING + GAP + CLOSING);
	}

	/** What is left, as a share of the cap. */
	get share(): number {
		return this.#room / this.cap.size;
	}

	/** Adds screened text. If that takes more than its share of the cap, it is cut and says so. */
	add(text: string, share = 1, ifCut = "[Cut here.]"): void {
		const fits = this.#fitsIn(share);
		const cutAt = (length: number): string => `${prefixOf(text, length)}…\n${ifCut}`;

		this.#push(fits(text) ? text : cutAt(largestThatFits(text.length, (n) => fits(cutAt(n)))));
	}

	/** Adds as many whole rows as fit, and then what `rest` says of the others. */
	addRows(
		head: string,
		rows: readonly string[],
		share: number,
		rest: (shown: number) => string,
	): void {
		const fits = this.#fitsIn(share);
		const withRows = (shown: number): string =>
			[head, ...rows.slice(0, shown), rest(shown)].join("\n").trimEnd();

		const all = withRows(rows.length);

		this.#push(fits(all) ? all : withRows(largestThatFits(rows.length, (n) => fits(withRows(n)))));
	}

	toString(): string {
		return `${OPENING}\n${this.#parts.join(GAP)}\n${CLOSING}`;
	}

	#fitsIn(share: number): (text: string) => boolean {
		const room = Math.min(this.#room, share * this.cap.size);

		return (text) => this.cap.sizeOf(text + GAP) <= room;
	}

	#push(text: string): void {
		const size = this.cap.sizeOf(text + GAP);
		if (size > this.#room) return;

		this.#parts.push(text);
		this.#room -= size;
	}
}
