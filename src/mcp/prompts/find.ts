import { paragraphs, steps, type Prompt } from "./prompt";

export const find: Prompt = {
	name: "find",
	description: "Load what earlier sessions learned about a subject, or list all learnings.",
	arguments: { query: "A subject, an error or a learning's name. Without it, all are listed" },
	set: "memory",
	access: "read",
	topics: () => [],

	text: ({ query }, { access }) =>
		query === undefined
			? "Call `sparks_find` with no query, following any `next_cursor`. Show me the learnings by category, each with its name and when to use it, and ask whether to load one."
			: paragraphs(
					`Find what earlier sessions learned about this, with \`sparks_find\`.\n\n${query}`,
					steps(
						"If it gives one learning's `content`, tell me its point in a sentence or two, and work by it from here on. If the code no longer agrees with it, say so.",
						"If it gives several `matches`, list them and ask me which I want. Call it again with that name as the query.",
						`If it gives none, try once more in other words. Then tell me that nothing is known${access === "write" ? ", and offer to keep a learning once we have worked it out" : ""}.`,
					),
				),
};
