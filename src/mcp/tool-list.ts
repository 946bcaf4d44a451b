import type { Tool } from "@modelcontextprotocol/server";
import * as z from "zod";
import type { Operation } from "../operations/operation";

export function toolOf(operation: Operation): Tool {
	const readOnly = operation.access === "read" && operation.writes === undefined;

	return {
		name: operation.name,
		title: operation.title,
		description: operation.description,
		inputSchema: inputSchemaOf(operation),
		annotations: {
			readOnlyHint: readOnly,
			destructiveHint: operation.destructive ?? false,
			openWorldHint: false,
		},
	};
}

/** Every character here is paid for in each conversation, so what tells a model nothing is cut. */
function inputSchemaOf(operation: Operation): Tool["inputSchema"] {
	const schema = z.toJSONSchema(operation.input, {
		io: "input",
		override({ jsonSchema }) {
			if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
			if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;

			// These only keep out blank and absurd text, and the engine explains either.
			delete jsonSchema.minLength;
			delete jsonSchema.maxLength;
		},
	});

	delete schema.$schema;

	return { ...schema, additionalProperties: false } as Tool["inputSchema"];
}
