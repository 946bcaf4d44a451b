import { extensionOf } from "../../../vault/paths";
import type { Language } from "./language";

/** A grammar takes a while to load, so none is until a file needs it. */
const LANGUAGES: readonly (readonly [extensions: RegExp, load: () => Promise<Language>])[] = [
	[/^[cm]?ts$/, async () => (await import("./javascript")).javascript("ts")],
	[/^tsx$/, async () => (await import("./javascript")).javascript("ts jsx")],
	[/^(?:[cm]?js|jsx)$/, async () => (await import("./javascript")).javascript("jsx")],
	[/^pyi?$/, async () => (await import("./python")).python],
	[/^go$/, async () => (await import("./go")).go],
	[/^rs$/, async () => (await import("./rust")).rust],
];

/** Undefined for a file in no language that has a grammar here. */
export function languageLoader(path: string): (() => Promise<Language>) | undefined {
	return LANGUAGES.find(([extensions]) => extensions.test(extensionOf(path)))?.[1];
}
