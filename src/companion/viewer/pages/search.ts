import {
	noMatchNote,
	SCOPE_NAMES,
	SEARCH_SCOPES,
	sectionName,
	snippetParts,
	SYNTAX_EXAMPLES,
} from "../../../operations/hit-text";
import { clip } from "../../../vault/wording";
import type { Findings, ShownHit } from "../data/search";
import { html, type Content, type Html } from "../html";
import { noteUrl, searchUrl, type Search } from "../urls";
import type { View } from "./frame";
import { counted, heading, pager } from "./parts";

const SYNTAX = html`<p class="syntax">
	${SYNTAX_EXAMPLES.map((example) => html`<code>${example}</code> `)}
</p>`;

export function searchView(search: Search, found: Findings): View {
	if (found.total === 0)
		return hintView(search, `${found.correction} ${noMatchNote(search.scope)}`);

	return viewOf(search, `${counted(found.total, "result")}. ${found.correction}`, [
		html`<ol class="hits">
			${found.items.map(hitRow)}
		</ol>`,
		pager(found, searchUrl(search)),
	]);
}

/** For a search that has nothing to list, and says why. */
export function hintView(search: Search, why: string): View {
	return viewOf(search, why, SYNTAX);
}

function viewOf(search: Search, summary: string, body: Content): View {
	const title = search.query ? `Search for “${clip(search.query, 80)}”` : "Search";

	const scopes = SEARCH_SCOPES.map(
		(scope) =>
			html`<a
				href="${searchUrl({ ...search, scope })}"
				${scope === search.scope && html`aria-current="true"`}
				>${SCOPE_NAMES[scope]}</a
			>`,
	);

	const content = html`<div class="column search">
		${heading("Search", summary)}
		<nav class="buttons" aria-label="Where to search">${scopes}</nav>
		${body}
	</div>`;

	return { title, search, content };
}

function hitRow(hit: ShownHit): Html {
	const section = sectionName(hit);
	const snippet = snippetParts(hit).map(({ text, isMatch }) =>
		isMatch ? html`<mark>${text}</mark>` : text,
	);

	return html`<li>
		<a href="${noteUrl(hit.path, hit.anchor)}" dir="auto"
			><b>${hit.title}</b>${section && html` <span>› ${section}</span>`}</a
		>
		${hit.snippet && html`<p dir="auto">${snippet}</p>`}
		<small>${hit.path}</small>
	</li>`;
}
