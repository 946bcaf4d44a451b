import { sectionsByCategory, WORTH_KEEPING } from "../../memory/learnings/guidance";
import { paragraphs, steps, type Prompt } from "./prompt";

export const learn: Prompt = {
	name: "learn",
	description: "Keep what this session has taught, so that later sessions are handed it.",
	arguments: { topic: "What to keep. Without it, whatever this conversation has taught" },
	set: "memory",
	access: "write",
	topics: () => [],

	text: ({ topic }) =>
		paragraphs(
			topic
				? `Keep a learning about this. If it seems cut short, ask me for the rest.\n\n${topic}`
				: "Look back over this conversation, and keep what it has taught as a learning.",
			steps(
				...WORTH_KEEPING,
				"Call `sparks_learn` without `approved`. Give `project: all` only if it holds beyond this project. Fill in any `missing_sections` that you can.",
				"Read each of the `candidates` with `sparks_find`. If yours corrects or extends one, propose again with its `name`, `mode: update` and the whole new content. If it is related but separate, use `mode: append`. Make a new learning only when neither fits.",
				"Show me the whole proposed text, and for an update what changes and why. Wait for my answer. If I agree, repeat the call with `approved: true`, and tell me the path.",
			),
			`The usual categories and their sections follow. My vault may have others, which \`sparks_learn\` names if you give one that it lacks.\n\n${sectionsByCategory()}`,
		),
};
