/**
 * A learning that was proposed is not memory yet, so it is no note: search, hooks and git must not
 * find it. It waits among this device's own files, which the plugin and the command share.
 */

import * as z from "zod";
import type { Draft } from "../../changes/draft";
import { statePath } from "../../changes/state-folder";
import { decodeText } from "../../markdown/text";
import type { Host } from "../../vault/host";
import { compareText, fold, stemOf } from "../../vault/paths";
import { MODES } from "../learnings/request";
import type { Memory } from "../memory";
import { digestOf } from "../notes/digest";
import { parseJson } from "../sessions/json-values";

const VERSION = 1;

/** For each client, so that one which runs away cannot crowd out the others. */
export const MOST_HELD = 50;

const optionalText = z.string().optional();

const HELD = z.object({
	version: z.literal(VERSION),
	client: z.string(),
	proposed: z.string(),
	/** The note that it would have made or changed then, and that learning's title. */
	path: z.string(),
	title: z.string(),
	request: z.object({
		project: z.string(),
		name: optionalText,
		mode: z.enum(MODES).optional(),
		category: optionalText,
		title: optionalText,
		triggers: z.array(z.string()).readonly().optional(),
		description: optionalText,
		confidence: optionalText,
		content: optionalText,
	}),
});

/** All of it must have passed the gate. */
export type Holding = Omit<z.output<typeof HELD>, "version">;

export interface HeldLearning extends Holding {
	readonly id: string;
}

/** The latest first. A file that is damaged, or is a newer Sparks's, is passed over and stays. */
export async function heldLearnings(host: Host): Promise<HeldLearning[]> {
	const files = await host.files.list(statePath(host, "proposals"));

	const held = await Promise.all(
		files.map(async ({ path }) => {
			const id = stemOf(path);
			const bytes = path === fileOf(host, id) ? await host.files.read(path) : undefined;
			const { data } = HELD.safeParse(bytes && parseJson(decodeText(bytes).text));

			return data ? [{ ...data, id }] : [];
		}),
	);

	return held
		.flat()
		.sort((a, b) => Date.parse(b.proposed) - Date.parse(a.proposed) || compareText(a.id, b.id));
}

/** It replaces the client's earlier wordings. Gives its id, or undefined when there is no room. */
export function holdLearning(memory: Memory, holding: Holding): Promise<string | undefined> {
	const { host } = memory;
	const id = digestOf(JSON.stringify([holding.client, holding.request]));

	return changeHeld(memory, holding.client, async (draft) => {
		const own = (await heldLearnings(host)).filter(({ client }) => client === holding.client);
		const earlier = own.filter((each) => isRewording(each, holding));

		if (own.length - earlier.length >= MOST_HELD) return undefined;

		for (const each of earlier) await draft.write(fileOf(host, each.id), undefined);
		await draft.writeText(fileOf(host, id), JSON.stringify({ version: VERSION, ...holding }));

		return id;
	});
}

export async function releaseLearnings(
	memory: Memory,
	client: string,
	isSettled: (held: HeldLearning) => boolean,
): Promise<void> {
	const settled = (await heldLearnings(memory.host)).filter(isSettled);

	if (settled.length === 0) return;

	await changeHeld(memory, client, async (draft) => {
		for (const { id } of settled) await draft.write(fileOf(memory.host, id), undefined);
	});
}

/** An agent often proposes again: with more sections, or as a change to a learning that exists. */
export function isRewording(earlier: Holding, later: Holding): boolean {
	const [one, other] = [earlier.request, later.request];
	const share = (field: "title" | "content"): boolean =>
		one[field] !== undefined && fold(one[field]) === fold(other[field] ?? "");

	if (earlier.client !== later.client) return false;
	if (one.mode === undefined || other.mode === undefined)
		return (one.project === other.project && share("title")) || share("content");

	const areUpdates = one.mode === "update" && other.mode === "update";

	return earlier.path === later.path && (areUpdates || share("title") || share("content"));
}

function fileOf(host: Host, id: string): string {
	return statePath(host, `proposals/${id}.json`);
}

async function changeHeld<Result>(
	{ writer }: Memory,
	client: string,
	plan: (draft: Draft) => Promise<Result>,
): Promise<Result> {
	return (await writer.apply({ client, action: "proposals", guards: [], plan })).result;
}
