import { newWiki, PERSON } from "../../support/test-vault";

export const user = (content: unknown) => ({ role: "user", content });
export const assistant = (content: unknown) => ({ role: "assistant", content });
export const tool = (content: unknown, name = "Bash") => ({ role: "tool", name, content });

/** A wiki, with the session `s1` as the default of each call. */
export async function sessionWiki(files: Record<string, string> = {}) {
	const vault = await newWiki(files);
	const sessions = (input: object, caller?) => vault.call("sessions", input, caller);

	return {
		...vault,
		sessions,
		save: (messages: unknown, more = {}) =>
			sessions({ action: "save", id: "s1", messages, ...more }),
		refusal: (input: object, caller?) => vault.fail("sessions", input, caller),
		turns: async (id = "s1") =>
			(await sessions({ action: "scroll", id, after: 1e6 }, PERSON)).turns,

		/** As the person would, in the editor. */
		edit(path: string, change: (text: string) => string) {
			vault.disk.write(path, change(vault.disk.text(path)));
		},
	};
}

export const texts = (turns: { text: string }[]) => turns.map(({ text }) => text);
