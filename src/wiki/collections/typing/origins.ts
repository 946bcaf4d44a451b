import { scanInline } from "../../../markdown/inline-scanner";
import { splitLink } from "../../../vault/link-resolver";
import { isNote } from "../../../vault/paths";

/** The path that a link in the collection leads to, if it leads anywhere. */
export type Resolver = (linkpath: string) => string | undefined;

/** The notes that a collection's items come from. */
export interface Origins {
	readonly resolve: Resolver;
	readonly read: (path: string) => Promise<string>;
}

/** The file that an item's last line links to, even if it is gone. */
export function originOf(line: string, resolve: Resolver): string | undefined {
	const link = scanInline(line).findLast(({ kind }) => kind === "link");
	if (!link) return undefined;

	const { path } = splitLink(link.value);

	return resolve(path) ?? (isNote(path) ? path : `${path}.md`);
}
