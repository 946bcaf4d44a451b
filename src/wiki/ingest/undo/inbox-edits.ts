import { leftAlone } from "../../../changes/take-back";
import { removeEntries, type InboxEntry } from "../../../markdown/captures/inbox";
import { lineEndingOf, withLineEndings } from "../../../markdown/text";
import { sameTexts } from "./entry-sets";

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
