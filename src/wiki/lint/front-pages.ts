import { isAboutTheRepository, isFrontPageName } from "../../vault/inference/names";
import { fold, folderOf, stemOf } from "../../vault/paths";
import type { LintContext } from "./check";

const WAY_IN = /^(?:overview|dashboard|welcome|start(?:[-_ ]here)?|übersicht|обзор|概览|总览)$/;

/** A page that is about the wiki and where a reader starts, so nothing need lead to it. */
export function isFrontPage(file: number, { files, layout }: LintContext): boolean {
	const path = files.withId(file)?.path ?? "";
	const folder = folderOf(path);

	if (folder !== "" && !layout.profile.page_folders.includes(folder)) return false;

	return WAY_IN.test(fold(stemOf(path))) || isFrontPageName(path) || isAboutTheRepository(path);
}
