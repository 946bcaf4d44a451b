// The text of docs/reference.md. `npm run docs` writes it, and a test fails while it is out of date.
import { repoTool } from "../src/companion/repo/repo-tool";
import { PROMPTS } from "../src/mcp/prompts/catalogue";
import { toolOf } from "../src/mcp/tool-list";
import { OPERATIONS } from "../src/operations/catalogue";
import type { Operation } from "../src/operations/operation";

const INTRODUCTION = `# Reference

Made from the catalogue of operations by \`npm run docs\`. These are the tools as an agent is shown them.
\`sparks call TOOL JSON\` runs any of them from a terminal. Required arguments are in bold.
[The bridge](bridge.md#results) gives the form of results and failures.`;

export function referenceText(): string {
	const tools: Operation[] = [...OPERATIONS, repoTool];
	const sectionsOf = (set: string) => tools.filter((tool) => tool.set === set).flatMap(toolSection);

	const prompts = PROMPTS.map((prompt) => [
		code(prompt.name),
		prompt.description,
		Object.keys(prompt.arguments).map(code).join(", "),
	]);

	const blocks = [
		INTRODUCTION,
		"## The wiki set",
		...sectionsOf("wiki"),
		"## The memory set",
		...sectionsOf("memory"),
		"## Prompts",
		table(["Prompt", "Does", "Arguments"], prompts),
	];

	return `${blocks.join("\n\n")}\n`;
}

function toolSection(operation: Operation): string[] {
	const { properties = {}, required = [] } = toolOf(operation).inputSchema;

	const rows = Object.entries<Schema>(properties).map(([name, schema]) => [
		required.includes(name) ? `**${code(name)}**` : code(name),
		typeOf(schema),
		meaningOf(schema),
	]);

	return [
		`### ${code(operation.name)}`,
		`${prose(operation.description)} *${accessOf(operation)}*`,
		...(rows.length > 0 ? [table(["Argument", "Type", "Meaning"], rows)] : []),
	];
}

function accessOf(operation: Operation): string {
	const place = operation === repoTool ? " Only through the `sparks` command." : "";

	if (operation.access === "write") return `Needs write access.${place}`;

	return `${operation.writes ? "Its writing forms need write access." : "Reads only."}${place}`;
}

interface Schema {
	type?: string;
	enum?: string[];
	items?: Schema;
	description?: string;
	default?: unknown;
}

function typeOf(schema: Schema): string {
	if (schema.enum) return schema.enum.map(code).join(", ");

	return schema.items ? `list of ${typeOf(schema.items)}` : schema.type;
}

function meaningOf({ description = "", default: usual }: Schema): string {
	const fallback = usual === undefined ? "" : `(default ${code(JSON.stringify(usual))})`;

	return `${prose(description)} ${fallback}`.trim();
}

function table(header: string[], rows: string[][]): string {
	return [header, header.map(() => "---"), ...rows]
		.map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
		.join("\n");
}

/** A description is plain text, in which `<name>` is no tag and `*` no emphasis. */
function prose(text: string): string {
	return text.replace(/[<*[]/g, "\\$&");
}

function code(text: string): string {
	return `\`${text}\``;
}
