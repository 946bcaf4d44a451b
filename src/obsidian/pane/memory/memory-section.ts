import type { Drawing, Section, SectionContext, Tally } from "../section";

export class MemorySection implements Section {
	constructor(readonly context: SectionContext) {}

	async load(): Promise<Drawing> {
		return { draw: () => undefined, tally: await this.tally() };
	}

	tally(): Promise<Tally> {
		return Promise.resolve({ amount: 0, text: "" });
	}

	focus(): void {}
}
