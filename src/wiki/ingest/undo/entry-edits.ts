import { leftAlone } from "../../../changes/take-back";
import { readArchive, type ArchivedEntry } from "../../../markdown/captures/archive";
import { removeEntries, type InboxEntry } from "../../../markdown/captures/inbox";
import { lineEndingOf, withLineEndings } from "../../../markdown/text";
import { less, sameTexts } from "./entry-sets";

type Split = (text: string) => readonly InboxEntry[];

/** The inbox with these captures in it again, above those that have come since if that is safe. */
export function withCaptures(inbox: string, raws: readonly string[], split: Split): string {
	if (raws.length === 0) return inbox;

	const present = split(inbox);
	const wanted = [...present.map(({ raw }) => raw), ...raws];
	const styled = (text: string): string => withLineEndings(text, lineEndingOf(inbox));
	const top = present[0]?.start ?? inbox.length;

	// Under one rule, a capture may be read as properties or as a header, and under another not.
	const candidates = ["---", "***"].flatMap((rule) => [
		inbox.slice(0, top) +
			styled(raws.map((raw) => `${raw}\n\n${rule}\n\n`).join("")) +
			inbox.slice(top),
		inbox + styled(raws.map((raw) => `\n\n${rule}\n\n${raw}`).join("") + "\n"),
	]);

	const sound = candidates.find((text) =>
		sameTexts(
			split(text).map(({ raw }) => raw),
			wanted,
		),
	);

	if (sound === undefined) {
		throw leftAlone("The captures would run into what the inbox holds now, so they stay archived.");
	}

	return sound;
}

export function withoutCaptures(inbox: string, raws: readonly string[], split: Split): string {
	const unclaimed = [...split(inbox)];

	const entries = raws.flatMap((raw) => {
		const index = unclaimed.findIndex((entry) => entry.raw === raw);

		return index === -1 ? [] : unclaimed.splice(index, 1);
	});

	return removeEntries(inbox, entries);
}

/** A day's archive without some of the entries that `readArchive` found in it. */
export function withoutArchived(archive: string, entries: readonly ArchivedEntry[]): string {
	const textsOf = (text: string): string[] => readArchive(text).map((entry) => entry.text);
	let rest = archive;

	for (const { id, start, end } of [...entries].sort((a, b) => b.start - a.start)) {
		rest = rest.slice(0, rest.lastIndexOf(`## ${id}`, start - 1)) + rest.slice(end).trimStart();
	}

	if (
		!sameTexts(
			textsOf(rest),
			less(
				textsOf(archive),
				entries.map(({ text }) => text),
			),
		)
	) {
		throw leftAlone("Its entries cannot be taken out without changing the others.");
	}

	return rest;
}
