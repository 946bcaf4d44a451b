import type { KeptEdit, Version } from "../../../changes/history/kept-edit";
import { leftAlone, type TakenBack } from "../../../changes/take-back";
import { decodeText, encodeLike } from "../../../markdown/text";
import { sha256 } from "../../../vault/bytes";

/** Whether the file is still as the edit left it. */
export async function isUntouched(
	{ after }: KeptEdit,
	current: Uint8Array | undefined,
): Promise<boolean> {
	return after?.hash === (current && (await sha256(current)));
}

/** Empty for no file. */
export function textOf(version: Version | undefined): string {
	if (version && !version.bytes) throw leftAlone("Its earlier content is not in the history.");

	return version?.bytes ? decodeText(version.bytes).text : "";
}

export function rewritten(current: Uint8Array | undefined, text: string): TakenBack {
	return { bytes: encodeLike(current, text), merged: true };
}
