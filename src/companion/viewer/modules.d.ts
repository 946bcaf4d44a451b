/** The build inlines the file as text. */
declare module "*?raw" {
	const text: string;

	export default text;
}

declare module "markdown-it-footnote" {
	export default function footnotes(markdown: import("markdown-it").MarkdownIt): void;
}

declare module "markdown-it-mark" {
	export default function highlights(markdown: import("markdown-it").MarkdownIt): void;
}
