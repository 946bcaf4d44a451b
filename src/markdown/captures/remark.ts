/** The words by which the contract tells an agent to know such an entry. */
export const REMARK_OPENING = "Note for my agent on";

/** The passage is in a callout, since a plain block quote would join the collection of quotes. */
export function remarkEntry(passage: { link: string; text: string }, remark: string): string {
	const quoted = passage.text.trim().replace(/^/gm, "> ");

	return `${REMARK_OPENING} ${passage.link}:\n\n> [!quote]\n${quoted}\n\n${remark}`;
}

/** The link comes first, so that no text copied from a note can pass for the person's remark. */
export function excerptEntry(link: string, text: string): string {
	return `From ${link}:\n\n${text}`;
}
