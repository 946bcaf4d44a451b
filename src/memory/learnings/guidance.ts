import { DEFAULT_PROFILE } from "../../vault/profile";
import { GENERAL_SECTIONS, SECTIONS } from "./categories";

/** How to write a learning, as steps. The `learn` prompt and the `/learn` skill both start so. */
export const WORTH_KEEPING = [
	"Decide whether it is worth keeping. At least two of these must hold: it will come up again, it cost real time, it was a surprise, it will still be true in six months. Leave out one-offs, stopgaps, general knowledge, plain preferences and all secrets. If nothing passes, say so and stop.",
	"Write only what you have seen. Read the code where the conversation does not tell you enough, and check two or three of your claims against it.",
	"Write for someone who was not here: the point first, then the category's sections as `##` headings, with the real commands, paths and error messages.",
	'Choose triggers: three to eight words or short phrases that a later request would contain, and an unrelated one would not. Open the description with "Use when". Confidence is low if it was seen once or only partly checked, medium if it recurred or was taught, and high if it was proven.',
] as const;

export function sectionsByCategory(): string {
	return DEFAULT_PROFILE.categories
		.map((name) => `- ${name}: ${(SECTIONS.get(name) ?? GENERAL_SECTIONS).join("; ")}`)
		.join("\n");
}
