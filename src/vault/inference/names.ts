// What people call the parts of a wiki, and the things that they keep beside one.
import { fold, nameOf, stemOf } from "../paths";

/** `wiki`, and one for each language: `wiki-en`, `zh_wiki`, `wiki-pt-BR`. */
const WIKI = /^(?:[a-z]{2}[-_ ])?(?:wiki|вики|维基|維基)(?:[-_. ][a-z]{2}(?:[-_][a-z]{2,4})?)?$/;

const RAW =
	/^(?:raw(?:[-_ ](?:sources?|data|materials?|files|docs|notes))?|原始资料|原始素材|原文)$/;

const WORDS = {
	/** They hold either the sources themselves, or a page about each. */
	sources: "sources source quellen fuentes источники 来源 资料 素材",
	/** They hold the sources in some wikis, and private papers in other vaults. */
	stores: `archive archives archiv inbox input inputs originals papers pdfs articles transcripts
		references library materials corpus data ingested processed`,
	/** Kinds of page that few but an LLM wiki have. */
	tellingKinds: "entities entity summaries synthesis syntheses comparisons entitäten 实体",
	kinds: `concepts concept topics people companies organizations organisations tools analyses
		queries collections pages konzepte themen personen 概念 人物 主题`,
	personal: `journal journals diary daily dailies weekly monthly periodic personal private finance
		finances taxes meetings tagebuch privat дневник личное 日记 日記 个人 私人`,
	/** What a repository or a vault needs, and nobody reads as a page. */
	chores: `docs doc documentation scripts script bin src lib test tests examples example build dist
		site public static assets attachments images img media output outputs exports tmp temp trash
		backup backups vendor venv skills prompts commands hooks config memory excalidraw clippings`,
	templates: "templates template vorlagen шаблоны 模板",
	/** Where a wiki may put its log and its schema, out of the way. */
	backRooms: "docs meta system schema logs",
} as const;

export type FolderKind = keyof typeof WORDS;

const FOLDER_WORDS = new Map(
	Object.entries(WORDS).map(([kind, words]) => [kind, new Set(words.split(/\s+/))]),
);

const INDEX = /^(?:(?:wiki|master)[-_ ])?(?:index|catalog(?:ue)?|索引|目录|индекс)$/;
const FRONT_PAGE = /^(?:home|contents|moc|inhalt|readme)$/;
const LOG =
	/^(?:(?:wiki|activity|ingest|change)[-_ ]?)?log$|^(?:操作)?日志$|^(?:protokoll|журнал)$/;
const OLD_LOG = /^log[-_. ](?:archive|old|\d)(?:[-_. \d]|q|archive)*$/;

/** In capitals only, since `Agents.md` and `Claude.md` are likely pages of a wiki about AI. */
const RULES = /^(?:CLAUDE|AGENTS?|GEMINI|(?:WIKI[-_])?SCHEMA|CONVENTIONS)$/;

const ABOUT_THE_REPOSITORY =
	/^(?:readme|licen[cs]e|contributing|changelog|code_of_conduct)(?:[-_.][a-z]{2}(?:[-_][a-z]{2})?)?$/;

export function isFolderOf(kind: FolderKind, folder: string): boolean {
	const name = bareName(nameOf(folder));

	// "Daily Notes" and "private-stuff" say what they are in one of their words.
	const words = kind === "personal" ? name.split(/[-_ ]/) : [name];

	return words.some((word) => FOLDER_WORDS.get(kind)?.has(word));
}

export function isWikiFolder(folder: string): boolean {
	return WIKI.test(bareName(nameOf(folder)));
}

export function isRawFolder(folder: string): boolean {
	return RAW.test(bareName(nameOf(folder)));
}

export function isKindFolder(folder: string): boolean {
	return isFolderOf("kinds", folder) || isFolderOf("tellingKinds", folder);
}

/** Whether the name alone says that a folder is a part of the machinery, with no pages in it. */
export function isChoreFolder(folder: string): boolean {
	return (["chores", "templates", "backRooms"] as const).some((kind) => isFolderOf(kind, folder));
}

export function isIndexName(path: string): boolean {
	return INDEX.test(noteName(path));
}

/** A note that serves as the index in some wikis, and as a welcome in others. */
export function isFrontPageName(path: string): boolean {
	return FRONT_PAGE.test(noteName(path));
}

export function isLogName(path: string): boolean {
	return LOG.test(noteName(path));
}

/** A part of the log that was put away, such as `log-2025.md`. */
export function isOldLogName(path: string): boolean {
	return OLD_LOG.test(noteName(path));
}

export function isInboxName(path: string): boolean {
	return noteName(path) === "inbox";
}

export function isRulesName(path: string): boolean {
	return RULES.test(stemOf(path));
}

export function isSchemaName(path: string): boolean {
	return noteName(path).endsWith("schema");
}

export function isAboutTheRepository(path: string): boolean {
	return ABOUT_THE_REPOSITORY.test(noteName(path));
}

export function isDailyNote(path: string): boolean {
	return /^\d{4}-\d\d-\d\d$/.test(stemOf(path));
}

function noteName(path: string): string {
	return bareName(stemOf(path));
}

/** Without what only sorts it, as in `_raw`, `20 - Wiki` and `📚 Sources`. */
function bareName(name: string): string {
	return fold(name).replace(/^\P{L}+/u, "");
}
