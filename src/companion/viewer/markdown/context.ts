import type { Env } from "markdown-it";

/** Where a link leads. A file `outside` exists in the vault, but nothing of it may be shown. */
export type Destination =
	| { readonly kind: "file"; readonly path: string; readonly url: string }
	| { readonly kind: "broken" | "web"; readonly url: string }
	| { readonly kind: "outside" | "refused" };

export interface LinkResolver {
	/** @param link A target in the vault, with any `#subpath`. */
	ofLink(link: string): Destination;
}

/** What markdown-it hands to every rule while it renders one text. */
export interface RenderContext extends Env {
	readonly resolver: LinkResolver;
}
