import { paragraphs, steps, type Prompt } from "./prompt";

export const ask: Prompt = {
	name: "ask",
	description: "Answer a question from the wiki, and keep a good answer as a page.",
	arguments: { question: "What you want to know" },
	set: "wiki",
	access: "read",
	topics: ({ access }) => (access === "write" ? ["lookup", "pages"] : ["lookup"]),

	// Several clients pass on only the first word of what follows a slash command.
	text: ({ question }, { access }) =>
		paragraphs(
			question
				? `Answer this from my wiki. If it seems cut short, ask me for the rest.\n\n${question}`
				: "Ask me what I want to know, and answer it from my wiki.",
			steps(
				"Find the pages that bear on it, read them with `sparks_read`, and follow their links. Go to a page's sources where the exact words or figures matter.",
				"Give the answer first, then the reasons, citing each page as a [[link]]. Say where pages disagree and what the wiki does not cover. Keep anything from your own knowledge apart, and say that it is yours.",
				access === "write"
					? "If the answer draws several pages together and I might want it again, file it with `sparks_write` as a synthesis page, or add to the one that already covers the question. Give the pages that it rests on as its sources, link it from one of them, record it with `sparks_log` under the action `query`, and tell me its path. A fact that one page already states needs no new page."
					: "You cannot write to this wiki. If the answer is worth keeping as a page, tell me so.",
			),
		),
};
