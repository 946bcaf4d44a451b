import { describe, expect, it } from "vitest";
import * as z from "zod";
import { toolOf } from "../../src/mcp/tool-list";
import { OPERATIONS } from "../../src/operations/catalogue";

const SCALARS = ["string", "integer", "number", "boolean"];

function sizeOf(operations): number {
	return operations
		.map(toolOf)
		.map((tool) => tool.name + tool.description + JSON.stringify(tool.inputSchema))
		.join("").length;
}

describe("the catalogue as tools", () => {
	it.each(OPERATIONS.map((operation) => [operation.name, toolOf(operation)]))(
		"%s has a flat schema, and a name and description that clients accept",
		(_name, { name, description, inputSchema }) => {
			const keywords = /"(anyOf|oneOf|allOf|\$ref|\$defs|\$schema)"|"null"|9007199254740991/;

			expect(name).toMatch(/^sparks_[a-z_]{1,30}$/);
			expect(description.length).toBeLessThanOrEqual(2_048);
			expect(inputSchema).toMatchObject({ type: "object", additionalProperties: false });
			expect(JSON.stringify(inputSchema)).not.toMatch(keywords);

			for (const property of Object.values(inputSchema.properties)) {
				expect(SCALARS).toContain(property.type === "array" ? property.items.type : property.type);
			}
		},
	);

	it("takes at most 12,000 characters for the wiki set, and 17,000 for both", () => {
		expect(sizeOf(OPERATIONS.filter(({ set }) => set === "wiki"))).toBeLessThanOrEqual(12_000);
		expect(sizeOf(OPERATIONS)).toBeLessThanOrEqual(17_000);
	});
});

describe("a tool", () => {
	const toolWith = (members) => toolOf({ input: z.object({}), access: "read", ...members });

	it("keeps real bounds, and does not require what has a default", () => {
		const input = z.object({ id: z.int(), limit: z.int().min(1).default(15) });

		expect(toolWith({ input }).inputSchema).toEqual({
			type: "object",
			properties: { id: { type: "integer" }, limit: { type: "integer", minimum: 1, default: 15 } },
			required: ["id"],
			additionalProperties: false,
		});
	});

	it("leaves the length of text to the engine", () => {
		const input = z.object({ paths: z.array(z.string().min(1).max(2_000)) });

		expect(toolWith({ input }).inputSchema.properties).toEqual({
			paths: { type: "array", items: { type: "string" } },
		});
	});

	it.each([
		["only reads", {}, true, false],
		["has a writing form", { writes: () => true }, false, false],
		["only adds", { access: "write" }, false, false],
		["replaces text", { access: "write", destructive: true }, false, true],
	])("that %s is annotated so", (_case, members, readOnlyHint, destructiveHint) => {
		expect(toolWith(members).annotations).toMatchObject({ readOnlyHint, destructiveHint });
	});
});
