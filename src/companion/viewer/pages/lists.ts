import { shownNameOf } from "../../../vault/paths";
import type { UpdatedPage } from "../../../wiki/brief/results";
import type { Entry } from "../data/entries";
import type { ListFilter } from "../data/lists";
import type { Slice } from "../data/slices";
import type { Group, TagTally } from "../data/tallies";
import { html, type Content, type Html } from "../html";
import { tagUrl, withParameters } from "../urls";
import type { View } from "./frame";
import {
	counted,
	entryRows,
	figure,
	groupLabel,
	groupUrl,
	heading,
	pager,
	timeline,
} from "./parts";

interface List {
	readonly title: string;
	readonly summary: string;
	readonly url: string;
	/** By default, its own address. */
	readonly section?: string;
	readonly slice: Slice<unknown>;
	readonly items: Content;
}

export function pagesView(filter: ListFilter, slice: Slice<Entry>): View {
	const { noun, labelled, ...naming } = describe(filter);

	return listView({
		...naming,
		summary: counted(slice.total, noun),
		url: withParameters("/pages", filter),
		slice,
		items: entryRows(slice.items, { labelled }),
	});
}

export function sourcesView(slice: Slice<Entry>): View {
	return listView({
		title: "Sources",
		summary: counted(slice.total, "file"),
		url: "/sources",
		slice,
		items: entryRows(slice.items),
	});
}

export function recentView(slice: Slice<UpdatedPage>): View {
	return listView({
		title: "Recent changes",
		summary: "By the date that each page gives, or else by when its file last changed",
		url: "/recent",
		slice,
		items: timeline(slice.items),
	});
}

export function groupsView(slice: Slice<Group>): View {
	const byFolder = slice.items.some(({ by }) => by === "folder");

	return listView({
		title: "Types",
		summary: byFolder ? "Pages with no type are grouped by folder" : counted(slice.total, "type"),
		url: "/types",
		slice,
		items: tallies(
			slice.items.map((group) => [groupLabel(group), groupUrl(group), group.entries.length]),
		),
	});
}

export function tagsView(slice: Slice<TagTally>): View {
	return listView({
		title: "Tags",
		summary: counted(slice.total, "tag"),
		url: "/tags",
		slice,
		items: tallies(slice.items.map(({ name, total }) => [`#${name}`, tagUrl(name), total])),
	});
}

function describe({ type, folder, tag, links_to }: ListFilter): {
	title: string;
	noun: string;
	section?: string;
	labelled?: boolean;
} {
	const ofGroup = { noun: "page", section: "/types", labelled: false };

	if (links_to !== undefined) return { title: `Links to ${shownNameOf(links_to)}`, noun: "note" };
	if (type !== undefined) return { ...ofGroup, title: groupLabel({ by: "type", name: type }) };
	if (folder !== undefined)
		return { ...ofGroup, title: groupLabel({ by: "folder", name: folder }) };
	if (tag !== undefined) return { title: `#${tag}`, noun: "note", section: "/tags" };

	return { title: "All pages", noun: "page" };
}

function listView({ title, summary, url, section = url, slice, items }: List): View {
	const content = html`<div class="column">
		${heading(title, summary)}
		${slice.total === 0 ? html`<p class="empty">There is nothing here yet.</p>` : items}
		${pager(slice, url)}
	</div>`;

	return { title, section, content };
}

function tallies(items: readonly [label: string, url: string, total: number][]): Html {
	return html`<ul class="rows tallies">
		${items.map(
			([label, url, total]) =>
				html`<li><a href="${url}">${label}</a> <small>${figure(total)}</small></li>`,
		)}
	</ul>`;
}
