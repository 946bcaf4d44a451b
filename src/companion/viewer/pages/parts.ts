import { folderOf } from "../../../vault/paths";
import { capitalised, count } from "../../../vault/wording";
import type { UpdatedPage } from "../../../wiki/brief/results";
import type { Entry } from "../data/entries";
import type { Slice } from "../data/slices";
import type { GroupName } from "../data/tallies";
import { html, type Content, type Html } from "../html";
import { noteUrl, withParameters } from "../urls";

const NUMBERS = new Intl.NumberFormat("en");
const DAYS = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

export function figure(amount: number): string {
	return NUMBERS.format(amount);
}

/** "1,452 pages". */
export function counted(amount: number, noun: string): string {
	return count(amount, noun).replace(String(amount), figure(amount));
}

export function groupLabel({ by, name }: GroupName): string {
	if (by === "folder") return name || "Top folder";

	return capitalised(name);
}

export function groupUrl({ by, name }: GroupName): string {
	return withParameters("/pages", { [by]: name });
}

export function heading(title: Content, summary?: Content): Html {
	return html`<header class="heading">
		<h1>${title}</h1>
		${summary !== undefined && html`<p>${summary}</p>`}
	</header>`;
}

export function entryLink({ path, title }: Entry): Html {
	return html`<a href="${noteUrl(path)}">${title}</a>`;
}

/** Beside each title is its type, or else its folder, unless that is the same for them all. */
export function entryRows(entries: readonly Entry[], { labelled = true } = {}): Html {
	const row = (entry: Entry): Html =>
		html`<li>
			${entryLink(entry)} ${labelled && html`<small>${entry.type || folderOf(entry.path)}</small>`}
		</li>`;

	return html`<ul class="rows">
		${entries.map(row)}
	</ul>`;
}

/** Pages that are in order of date, under their days. */
export function timeline(pages: readonly UpdatedPage[]): Html[] {
	return [...new Set(pages.map(({ updated }) => updated))].map(
		(day) =>
			html`<div class="day">
				<time datetime="${day}">${DAYS.format(new Date(day))}</time>
				${entryRows(pages.filter(({ updated }) => updated === day))}
			</div>`,
	);
}

export function pager({ page, pages }: Slice<unknown>, url: string): Content {
	if (pages === 1) return undefined;

	const numbers = [...new Set([1, page - 1, page, page + 1, pages])].filter(
		(each) => each >= 1 && each <= pages,
	);

	const link = (to: number, label: Content, attribute?: Content): Html =>
		html`<a href="${withParameters(url, { page: to })}" ${attribute}>${label}</a>`;

	return html`<nav class="pager" aria-label="Pages of this list">
		${page > 1 && link(page - 1, "Previous", html`rel="prev"`)}
		${numbers.map((each, index) => [
			each - (numbers[index - 1] ?? 0) > 1 && html`<span>…</span>`,
			link(each, each, each === page && html`aria-current="page"`),
		])}
		${page < pages && link(page + 1, "Next", html`rel="next"`)}
	</nav>`;
}
