import { folderOf, joinPath, nameOf } from "../../../vault/paths";
import type { GroupSample, Overview } from "../data/overview";
import { html, type Content, type Html } from "../html";
import { noteUrl } from "../urls";
import type { View } from "./frame";
import { counted, entryLink, figure, groupLabel, groupUrl, heading, timeline } from "./parts";

const NO_PAGES = html`<p class="empty">
	There are no pages yet. Put a note in the inbox and ask your agent to ingest it. Its pages will
	appear here.
</p>`;

export function homeView(overview: Overview): View {
	const { vault, totals, landmarks } = overview;

	const summary = html`<span class="facts">
		<a href="/pages">${counted(totals.pages, "page")}</a>
		<a href="/sources">${counted(totals.sources, "source")}</a>
		${totals.broken > 0 && html`<a href="/broken">${counted(totals.broken, "broken link")}</a>`}
	</span>`;

	const content = html`<div class="masthead">
			${heading(vault, summary)}
			<nav class="buttons" aria-label="The wiki's own notes">
				${landmarks.map(({ label, path }) => html`<a href="${noteUrl(path)}">${label}</a>`)}
			</nav>
		</div>
		${totals.pages === 0 ? NO_PAGES : columns(overview)}`;

	return { title: vault, content };
}

function columns({ groups, totals, recent }: Overview): Html {
	const others = totals.groups - groups.length;

	return html`<div class="home">
		<div>
			<div class="groups">${groups.map(group)}</div>
			${others > 0 && html`<a class="more" href="/types">${counted(others, "more group")}</a>`}
		</div>
		<section class="recent">
			<h2 class="label">Recent changes</h2>
			${timeline(recent)}
			<a class="more" href="/recent">All changes</a>
		</section>
	</div>`;
}

function group(each: GroupSample): Html {
	const { sample, total } = each;
	const url = groupUrl(each);

	return html`<section class="group">
		<h2><a href="${url}">${groupTitle(each)}</a> <small>${figure(total)}</small></h2>
		<ul>
			${sample.map((entry) => html`<li>${entryLink(entry)}</li>`)}
		</ul>
		${total > sample.length && html`<a class="more" href="${url}">All ${figure(total)}</a>`}
	</section>`;
}

/** Folders mostly share the start of their path, so the eye is led to its end. */
function groupTitle(each: GroupSample): Content {
	if (each.by === "type" || each.name === "") return groupLabel(each);

	return html`<span>${joinPath(folderOf(each.name), "")}</span>${nameOf(each.name)}`;
}
