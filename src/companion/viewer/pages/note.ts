import { describeSize } from "../../../vault/limits";
import type { ShownFile, ShownNote } from "../data/note";
import { groupOf } from "../data/tallies";
import { html, type Content, type Html } from "../html";
import type { OutlineItem } from "../markdown/headings";
import { isImage } from "../media-types";
import { fileUrl, tagUrl } from "../urls";
import { connections } from "./connections";
import type { View } from "./frame";
import { groupLabel, groupUrl } from "./parts";

const SHORTEST_OUTLINE = 2;

export function noteView(file: ShownFile): View {
	const { note, path, title } = file;
	const outline = outlineLinks(note?.outline ?? []);

	const cutShort = html`<p class="notice">
		This is only the start. <a href="${fileUrl(path)}">Open the whole file</a>.
	</p>`;

	const content = html`<div class="note">
		<article>
			${noteHeading(file)} ${note && properties(note)}
			${
				outline &&
				html`<details class="outline">
					<summary class="label">On this page</summary>
					${outline}
				</details>`
			}
			<div class="prose" dir="auto">${note?.body ?? otherFile(file)}</div>
			${file.truncated && cutShort} ${connections(file)}
		</article>
		${
			outline &&
			html`<nav class="outline" aria-label="On this page">
				<h2 class="label">On this page</h2>
				${outline}
			</nav>`
		}
	</div>`;

	return { title, content };
}

function noteHeading(file: ShownFile): Html {
	const { opening, tags = [] } = file.note ?? {};
	const group = groupOf(file);
	const hasType = file.isPage && group.by === "type";

	return html`<header class="heading">
		<div class="whereabouts">
			${hasType && html`<a class="label" href="${groupUrl(group)}">${groupLabel(group)}</a>`}
			<span>${file.path}</span>
		</div>
		<h1 id="${opening?.anchor ?? ":title"}" dir="auto">${opening?.content ?? file.title}</h1>
		${
			tags.length > 0 &&
			html`<div class="tags">
				${tags.map((tag) => html`<a class="tag" href="${tagUrl(tag)}">#${tag}</a>`)}
			</div>`
		}
	</header>`;
}

function properties({ properties: all, invalid }: ShownNote): Content {
	if (invalid) {
		return html`<div class="notice">
			<p>The properties cannot be read. Line ${invalid.line}: ${invalid.message}</p>
			<pre>${invalid.yaml}</pre>
		</div>`;
	}

	const rows = all.map(
		({ key, values }) =>
			html`<div>
				<dt>${key.replaceAll("_", " ")}</dt>
				<dd>${values.map((value, index) => [index > 0 && ", ", value])}</dd>
			</div>`,
	);

	return rows.length > 0 && html`<dl class="properties">${rows}</dl>`;
}

/** The two highest levels that the note uses. */
function outlineLinks(items: readonly OutlineItem[]): Html | undefined {
	const [top, second = top] = [...new Set(items.map(({ level }) => level))].sort((a, b) => a - b);
	const shown = items.filter(({ level }) => level === top || level === second);

	const link = ({ level, anchor, text }: OutlineItem): Html =>
		html`<li class="${level === top ? "top" : "nested"}"><a href="#${anchor}">${text}</a></li>`;

	if (shown.length < SHORTEST_OUTLINE) return undefined;

	return html`<ol>
		${shown.map(link)}
	</ol>`;
}

function otherFile({ path, title, size, text }: ShownFile): Html {
	const url = fileUrl(path);

	const preview = isImage(path)
		? html`<p><img src="${url}" alt="${title}" /></p>`
		: text !== undefined && html`<pre class="wrapped">${text}</pre>`;

	return html`<p><a class="embed" href="${url}">Open the file (${describeSize(size)})</a></p>
		${preview}`;
}
