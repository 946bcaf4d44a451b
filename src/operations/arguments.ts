import { parse } from "yaml";
import * as z from "zod";
import { messageOf, SparksError } from "../vault/errors";
import { didYouMean } from "../vault/did-you-mean";
import { clip } from "../vault/wording";
import type { Operation } from "./operation";

const WIKILINK = /\[\[[^[\]]+\]\]/g;

/**
 * Checks a call's arguments. It forgives what clients and models get wrong in form, such as a
 * number sent as text or null for "not given", and nothing that could be a slip in meaning.
 */
export function parseArguments<Schema extends z.ZodObject>(
	{ name, input }: Operation<Schema>,
	given: unknown,
): z.output<Schema> {
	if (typeof (given ?? {}) !== "object" || Array.isArray(given)) {
		throw new SparksError("invalid_input", `The arguments of ${name} must be a JSON object.`);
	}

	const fields: Record<string, z.ZodType> = input.shape;

	const entries = Object.entries(given ?? {}).map(([key, value]) => {
		const field = Object.hasOwn(fields, key) ? fields[key] : undefined;

		if (!field) throw unknownArgument(name, key, Object.keys(fields));

		return [key, isAbsent(value, field) ? undefined : coerce(value, field, key)];
	});

	const parsed = input.safeParse(Object.fromEntries(entries), { error: explain });

	if (parsed.success) return parsed.data;

	const faults = parsed.error.issues
		.slice(0, 5)
		.map(({ path, message }) => `${path.join(".")}: ${message}`);

	throw new SparksError("invalid_input", `Correct the arguments of ${name}. ${faults.join("; ")}.`);
}

function unknownArgument(tool: string, key: string, known: string[]): SparksError {
	const advice =
		known.length > 0 ? `${didYouMean(key, known)}It takes: ${known.join(", ")}.` : "It takes none.";

	return new SparksError("invalid_input", `${tool} has no argument "${clip(key)}". ${advice}`, {
		candidates: known,
	});
}

/** zod's own wording lives in a locale that a bundler may leave out. */
function explain(issue: z.core.$ZodRawIssue): string | undefined {
	switch (issue.code) {
		case "invalid_type":
			return issue.input === undefined ? "it is required" : `it must be of type ${issue.expected}`;
		case "too_small":
			return issue.origin === "number"
				? `it must be at least ${issue.minimum}`
				: "it must not be empty";
		case "too_big":
			return `it must be at most ${issue.maximum}${issue.origin === "string" ? " characters" : ""}`;
		case "invalid_value":
			return `it must be one of ${issue.values.map(String).join(", ")}`;
		default:
			return undefined;
	}
}

function isAbsent(value: unknown, field: z.ZodType): boolean {
	if (value === null || value === undefined) return true;

	const isBlank = typeof value === "string" && value.trim() === "";

	return isBlank && !field.safeParse(value).success && field.safeParse(undefined).success;
}

function coerce(value: unknown, field: z.core.$ZodType, key: string): unknown {
	if (field instanceof z.ZodOptional || field instanceof z.ZodDefault) {
		return coerce(value, field.unwrap(), key);
	}

	if (field instanceof z.ZodArray) {
		return asList(value, key).map((item) => coerce(item, field.element, key));
	}

	if (field instanceof z.ZodString) return typeof value === "number" ? String(value) : value;
	if (typeof value !== "string") return value;
	if (field instanceof z.ZodNumber)
		return /^\s*-?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;
	if (field instanceof z.ZodBoolean)
		return /^(true|false)$/i.test(value) ? /^t/i.test(value) : value;

	return value;
}

function asList(value: unknown, key: string): unknown[] {
	if (Array.isArray(value)) return value;
	if (typeof value !== "string") return [value];

	const links = value.match(WIKILINK);

	if (links && /^[\s,]*$/.test(value.replace(WIKILINK, ""))) return links;

	const inBrackets = /^\[(.*)\]$/s.exec(value.trim())?.[1];

	if (inBrackets === undefined) return splitItems(value);

	return /^\s*["']/.test(inBrackets) ? quotedItems(value, key) : splitItems(inBrackets);
}

/** YAML takes in JSON, and the single quotes that Python prints. */
function quotedItems(list: string, key: string): unknown[] {
	try {
		return parse(list, { logLevel: "error", prettyErrors: false }) as unknown[];
	} catch (error) {
		throw new SparksError(
			"invalid_input",
			`${key} is not a list in JSON: ${clip(messageOf(error))}`,
		);
	}
}

function splitItems(value: string): string[] {
	// A comma may be part of a file's name, so among paths only one after an extension separates.
	const hasPaths = /\.[a-z]\w{1,5}\s*$/i.test(value);
	const lines = hasPaths
		? value.replace(/(\.[a-z]\w{1,5})\s*,/gi, "$1\n")
		: value.replaceAll(",", "\n");

	return lines
		.split("\n")
		.map((item) => item.trim())
		.filter(Boolean);
}
