// Every parser of ours that takes a text from outside. A new one needs a line here, and is then
// fuzzed by the suite and timed on long repetitions by `npm run test:limits`. Agents' transcripts
// and settings are whole files with a structure, and have tests of their own beside this.
import { readRegistry, withRows } from "../../src/companion/skills/registry";
import { readSkill } from "../../src/companion/skills/skill-text";
import { renderBody } from "../../src/companion/viewer/markdown/render";
import { factsOf } from "../../src/manifest/note-facts";
import { appendToArchive, readArchive } from "../../src/markdown/captures/archive";
import { hintsOf } from "../../src/markdown/captures/hints";
import { removeEntries, splitInbox } from "../../src/markdown/captures/inbox";
import { addEntry, entryFor } from "../../src/markdown/captures/new-entry";
import { passageOf, withPassage } from "../../src/markdown/captures/passage";
import { describeChange } from "../../src/markdown/describe-change";
import { appendText } from "../../src/markdown/edits/append-text";
import { retargetLinks } from "../../src/markdown/edits/edit-links";
import { replacePathInProse } from "../../src/markdown/edits/edit-paths";
import { nearestText } from "../../src/markdown/edits/nearest-text";
import { repairProperties } from "../../src/markdown/edits/repair-properties";
import { tidyLists } from "../../src/markdown/edits/tidy-lists";
import { inlineText } from "../../src/markdown/escape";
import { readFrontmatter } from "../../src/markdown/frontmatter";
import { readOutline } from "../../src/markdown/index-note/outline";
import { lostText } from "../../src/markdown/kept-text";
import { readLedger, recordInLedger } from "../../src/markdown/ledger";
import { withLogEntry } from "../../src/markdown/log-writing";
import { parseNote } from "../../src/markdown/parse-note";
import { findQuotations } from "../../src/markdown/quotations/find";
import { locateQuotation } from "../../src/markdown/quotations/match";
import { nearestPassage } from "../../src/markdown/quotations/nearest";
import { QuotedText } from "../../src/markdown/quotations/quoted-text";
import { readTaskList, withTask } from "../../src/markdown/task-list";
import { decodeText, encodeLike, encodeText } from "../../src/markdown/text";
import { DocumentNote } from "../../src/memory/documents/document-note";
import { readFactNote, sectionFor } from "../../src/memory/facts/fact-note";
import { admit } from "../../src/memory/gate/gate";
import { readNodeNote } from "../../src/memory/graph/node-note";
import { paragraphsOf } from "../../src/memory/learnings/paragraphs";
import { triggerMatcher } from "../../src/memory/learnings/triggers";
import { withProperties } from "../../src/memory/notes/format";
import { requestsIn } from "../../src/memory/sessions/distill/requests";
import { readGivenMessages } from "../../src/memory/sessions/given-messages";
import { turnsIn } from "../../src/memory/sessions/session-note";
import { typedParts } from "../../src/memory/sessions/typed-text";
import { readSignalNote } from "../../src/memory/signals/signal-note";
import { passagesOf } from "../../src/search/passages";
import { parseQuery } from "../../src/search/query-syntax";
import { tokensOf } from "../../src/search/words";
import { SparksError } from "../../src/vault/errors";
import { readGoConfig } from "../../src/vault/go-config";
import { traitsOf } from "../../src/vault/inference/traits";
import { Layout, type Role } from "../../src/vault/layout";
import { DEFAULT_PROFILE } from "../../src/vault/profile";
import { readProfileProperties } from "../../src/vault/profile-properties";
import { whyPropertiesAreUnread } from "../../src/vault/unread-properties";
import { itemsAmong, rowsOf } from "../../src/wiki/collections/typing/rows";
import { withoutContracts } from "../../src/wiki/contract/contract-block";

const DAY = "2026-12-25";
const LAYOUT = new Layout(DEFAULT_PROFILE);
const SENTENCE = "The price rose 5% in one year";

const note = (text: string) => ({ path: "memory/Note.md", text });
const inProperties = (yaml: string) => `---\n${yaml}\n---\n`;

const indexed = (path: string, role: Role) => (text: string) =>
	factsOf({ path, role, text, metadata: parseNote(text) }, LAYOUT);

export const PARSERS: Record<string, (text: string) => unknown> = {
	page: indexed("wiki/Page.md", "page"),
	source: indexed("raw/quotes/Source.md", "source"),
	"a page's sources": (text) =>
		indexed("wiki/Page.md", "page")(inProperties(`sources: ${JSON.stringify(text)}`)),
	properties: (text) => readFrontmatter(inProperties(text)),
	"unread properties": (text) => whyPropertiesAreUnread(text, ["title"]),
	"repairing properties": (text) => repairProperties(inProperties(`title: a: b\n${text}`)),
	"editing properties": (text) => withProperties("Note.md", inProperties(text), { title: "A" }),
	"a property's value": (text) => withProperties("Note.md", "", { title: text }),
	"tidying lists": (text) => tidyLists(inProperties(`tags: ${text}`)),
	"line endings": (text) =>
		encodeLike(encodeText(text), `a\n${decodeText(encodeText(text)).text}b`),
	appending: (text) => appendText(text, "- item"),
	"moving links": (text) => retargetLinks(text, () => ({ path: "B" })),
	"moving paths": (text) => replacePathInProse(text, "raw/a.md", "raw/b.md"),
	"nearest text": (text) => nearestText(text, SENTENCE),
	"kept text": (text) => lostText(text, ""),
	"describing a change": (text) => describeChange(SENTENCE, text),
	escaping: inlineText,

	inbox: (text) => removeEntries(text, splitInbox(text).entries),
	capture: (text) => addEntry("# Inbox\n", entryFor(DAY, text)),
	hints: hintsOf,
	archive: (text) => readArchive(appendToArchive("", DAY, [{ id: "c-0123abcd", raw: text }])),
	filing: (text) => withPassage(text, passageOf(text, "[[A]]")),
	ledger: (text) =>
		readLedger(
			recordInLedger(text, [{ path: "raw/a.md", date: DAY, outcome: "skipped", fingerprint: "f" }]),
		),
	index: readOutline,
	tasks: (text) => readTaskList(withTask(text, "Home", text)),
	log: (text) => withLogEntry(text, { action: "ingest", title: "A" }, `${DAY} 10:00`),
	"a log entry": (text) =>
		withLogEntry("# Log\n", { action: "ingest", title: text, text }, `${DAY} 10:00`),
	collection: (text) => itemsAmong(rowsOf(text)),
	"agent file": withoutContracts,

	quotations: findQuotations,
	"a quoted source": (text) => {
		const source = new QuotedText(text);

		return locateQuotation(SENTENCE, source) ?? nearestPassage(SENTENCE, source);
	},
	"a quotation": (text) => locateQuotation(text, new QuotedText(text)),

	query: parseQuery,
	passages: (text) =>
		Array.from(passagesOf(text), ({ start, end }) => tokensOf(text.slice(start, end))),

	profile: (text) =>
		readProfileProperties({ ignore: text, page_folders: [text], link_prefixes: text, types: text }),
	inference: traitsOf,
	"sparks.toml": readGoConfig,

	"memory gate": (text) => admit(text, "withhold"),
	facts: (text) => readFactNote(note(text)),
	"a fact": (value) => sectionFor({ id: "a1", key: "Key", value, updated: DAY }),
	"memory document": (text) => new DocumentNote(note(text)).content,
	"graph node": (text) => readNodeNote(note(text)),
	signal: (text) => readSignalNote(note(text)),
	learning: paragraphsOf,
	triggers: (text) => triggerMatcher(text)(["rye flour"]),
	session: turnsIn,
	messages: readGivenMessages,
	"a typed message": (text) => [typedParts(text), requestsIn(`Remember that ${text}`)],

	"registry.toon": (text) => withRows(text, [...readRegistry(text).values()]),
	skill: (text) => readSkill("pattern-a", text, undefined),
	viewer: (text) => renderBody(text, { ofLink: () => ({ kind: "broken", url: "/" }) }),
};

/** Rejects only if the parser fails in a way that nobody planned for. */
export async function refusalOrResult(name: string, text: string): Promise<unknown> {
	try {
		return await PARSERS[name](text);
	} catch (error) {
		if (error instanceof SparksError) return error;

		throw error;
	}
}
