import {
	ProtocolError,
	ProtocolErrorCode,
	type GetPromptResult,
	type Prompt as ListedPrompt,
} from "@modelcontextprotocol/server";
import { isOffered, type Caller } from "../../operations/operation";
import { describe } from "../../operations/vault";
import { messageOf, SparksError } from "../../vault/errors";
import { clip } from "../../vault/wording";
import type { CallTool } from "../tool-call";
import { PROMPTS } from "./catalogue";
import { paragraphs, type Prompt } from "./prompt";

const READ_THE_RULES =
	"First call `sparks_describe` with the topic `rules`. My house rules outrank all that is said here.";

const READ_THE_CONTRACT = "First call `sparks_describe`, which says how this wiki is kept.";

export function listPrompts(caller: Caller): ListedPrompt[] {
	return offeredTo(caller).map((prompt) => ({
		name: prompt.name,
		description: prompt.description,
		arguments: Object.entries(prompt.arguments).map(([name, description]) => ({
			name,
			description,
		})),
	}));
}

export async function getPrompt(
	name: string,
	given: Readonly<Record<string, string>>,
	caller: Caller,
	call: CallTool,
): Promise<GetPromptResult> {
	const offered = offeredTo(caller);
	const prompt = offered.find((each) => each.name === name);

	if (!prompt) {
		const names = offered.map((each) => each.name).join(", ") || "none";

		throw refusal(`This client has no prompt named ${clip(name)}. It has: ${names}.`);
	}

	const text = paragraphs(textOf(prompt, given, caller), await contractFor(prompt, caller, call));

	return {
		description: prompt.description,
		messages: [{ role: "user", content: { type: "text", text } }],
	};
}

function offeredTo(caller: Caller): Prompt[] {
	return PROMPTS.filter((prompt) => isOffered(prompt, caller));
}

function textOf(prompt: Prompt, given: Readonly<Record<string, string>>, caller: Caller): string {
	const known = Object.keys(prompt.arguments);
	const unknown = Object.keys(given).find((name) => !known.includes(name));

	if (unknown !== undefined) {
		throw refusal(
			`${prompt.name} has no argument "${clip(unknown)}". It takes: ${known.join(", ")}.`,
		);
	}

	const filled = known.map((name) => [name, given[name]?.trim() || undefined] as const);

	try {
		return prompt.text(Object.fromEntries(filled), caller);
	} catch (error) {
		throw error instanceof SparksError ? refusal(messageOf(error)) : error;
	}
}

/** If the vault cannot be described now, the agent's own call will tell it why. */
async function contractFor(prompt: Prompt, caller: Caller, call: CallTool): Promise<string> {
	if (!isOffered(describe, caller)) return "";

	try {
		const sections = await Promise.all(
			prompt.topics(caller).map((topic) => call(describe.name, { topic }, caller)),
		);

		return paragraphs(READ_THE_RULES, ...sections.map(String));
	} catch {
		return READ_THE_CONTRACT;
	}
}

function refusal(message: string): ProtocolError {
	return new ProtocolError(ProtocolErrorCode.InvalidParams, message);
}
