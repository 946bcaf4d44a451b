import { setTooltip } from "obsidian";
import { count } from "../../../vault/wording";
import type { Period } from "../../../wiki/brief/activity";
import { dayName } from "../../dates";

type Amounts = Pick<Period, "pages" | "sources" | "entries">;

/** A bar for each period. To a screen reader it is a list of those in which something happened. */
export class ActivityChart {
	readonly #el: HTMLElement;
	#version = "";

	constructor(el: HTMLElement) {
		this.#el = el;
	}

	/** With no activity there is no chart. */
	show(periods: readonly Period[]): void {
		const version = JSON.stringify(periods);
		if (version === this.#version) return;

		this.#version = version;
		this.#el.empty();

		const highest = Math.max(0, ...periods.map(sizeOf));
		const today = periods.at(-1)?.to ?? "";
		if (highest === 0) return;

		const figureEl = this.#el.createEl("figure", "sparks-chart");

		figureEl.createEl("figcaption", { text: inWords(sumOf(periods)) });

		const barsEl = figureEl.createDiv({ cls: "sparks-bars", attr: { role: "list" } });
		const axisEl = figureEl.createDiv({ cls: "sparks-axis", attr: { "aria-hidden": true } });

		for (const period of periods) drawBar(barsEl, period, highest, today);

		axisEl.createSpan({ text: dayName(periods[0]?.from ?? today, today) });
		axisEl.createSpan({ text: dayName(today, today) });
	}
}

function drawBar(barsEl: HTMLElement, period: Period, highest: number, today: string): void {
	const el = barsEl.createDiv("sparks-bar");
	const days = [...new Set([period.from, period.to])].map((day) => dayName(day, today));

	if (sizeOf(period) === 0) return el.setAttr("aria-hidden", true);

	el.setAttr("role", "listitem");
	el.setCssProps({ "--sparks-bar": String(sizeOf(period) / highest) });
	setTooltip(el, `${days.join(" to ")}: ${inWords(period)}`, { placement: "top" });
}

function sizeOf({ pages, sources, entries }: Amounts): number {
	return pages + sources + entries;
}

function sumOf(periods: readonly Amounts[]): Amounts {
	const sum = (kind: keyof Amounts): number => periods.reduce((all, each) => all + each[kind], 0);

	return { pages: sum("pages"), sources: sum("sources"), entries: sum("entries") };
}

function inWords({ pages, sources, entries }: Amounts): string {
	return [
		pages > 0 && count(pages, "page"),
		sources > 0 && count(sources, "source"),
		entries > 0 && count(entries, "log entry", "log entries"),
	]
		.filter(Boolean)
		.join(", ");
}
