import { versionOf, type KeptEdit } from "../../../changes/history/kept-edit";
import { takeBack, type TakenBack } from "../../../changes/take-back";
import { readLedger } from "../../../markdown/ledger";
import { encodeText } from "../../../markdown/text";
import { isUntouched, textOf } from "./versions";

/** A ledger that the ingest began, and that later ones added to, loses just the ingest's lines. */
export async function takeBackInLedger(
	edit: KeptEdit,
	current: Uint8Array | undefined,
): Promise<TakenBack> {
	if (edit.before || (await isUntouched(edit, current))) return takeBack(edit, current);

	const text = textOf(edit.after);
	const own = new Set(readLedger(text).map(({ line }) => line));
	const heading = text.split("\n").filter((_, index) => !own.has(index + 1));

	return takeBack({ ...edit, before: await versionOf(encodeText(heading.join("\n"))) }, current);
}
