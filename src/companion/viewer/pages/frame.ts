import { ICON, SCRIPT, STYLES } from "../assets/assets";
import { html, Html } from "../html";
import type { Search } from "../urls";

/** One page, without what all of them share. */
export interface View {
	readonly title: string;
	readonly content: Html;
	/** The address of the header's section that it belongs to. */
	readonly section?: string;
	readonly status?: number;
	/** What the header's box starts with. */
	readonly search?: Search;
}

export interface Site {
	readonly vault: string;
	/** The state of the wiki that the page shows. */
	readonly etag: string;
}

const SECTIONS = [
	{ url: "/types", label: "Types" },
	{ url: "/tags", label: "Tags" },
	{ url: "/sources", label: "Sources" },
	{ url: "/recent", label: "Recent" },
	{ url: "/broken", label: "Broken links" },
];

/** Not in an `html` template, where a formatter could add space and so change their hashes. */
const ASSETS = new Html(`<style>${STYLES}</style><script type="module">${SCRIPT}</script>`);

export function frame(view: View, { vault, etag }: Site): string {
	return html`<!doctype html>
		<html lang="en" data-etag="${etag}">
			<head>
				<meta charset="utf-8" />
				<meta name="viewport" content="width=device-width, initial-scale=1" />
				<title>${view.title === vault ? vault : `${view.title} · ${vault}`}</title>
				<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}" />
				${ASSETS}
			</head>
			<body>
				<a class="skip" href="#:content">Skip to the content</a>
				${header(vault, view)}
				<main id=":content">${view.content}</main>
			</body>
		</html>`.markup;
}

function header(vault: string, { section: current, search }: View): Html {
	const links = SECTIONS.map(
		({ url, label }) =>
			html`<a href="${url}" ${url === current && html`aria-current="true"`}>${label}</a>`,
	);

	return html`<header class="site">
		<a class="brand" href="/">${new Html(ICON)}<span>${vault}</span></a>
		<form class="site-tools" role="search" action="/search">
			<input
				type="search"
				name="q"
				value="${search?.query}"
				placeholder="Search"
				aria-label="Search the wiki"
			/>
			${search && html`<input type="hidden" name="scope" value="${search.scope}" />`}
		</form>
		<nav aria-label="Sections">${links}</nav>
	</header>`;
}
