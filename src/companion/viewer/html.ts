/** Markup that is safe to send. Anything else that is put into an `html` template is escaped. */
export class Html {
	constructor(readonly markup: string) {}
}

/** Nothing is written for `false` or `undefined`, so a condition can stand in a template. */
export type Content = Html | string | number | false | undefined | readonly Content[];

export function html(parts: TemplateStringsArray, ...values: readonly Content[]): Html {
	return new Html(parts.map((part, index) => part + markupOf(values[index])).join(""));
}

function markupOf(content: Content): string {
	if (content === undefined || content === false) return "";
	if (content instanceof Html) return content.markup;
	if (typeof content === "object") return content.map(markupOf).join("");

	return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
