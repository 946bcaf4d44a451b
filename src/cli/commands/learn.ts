import { readFile } from "node:fs/promises";
import { text as readAll } from "node:stream/consumers";
import type { Command } from "commander";
import type { LearnedInProject } from "../../companion/skills/in-step";
import { decodeText } from "../../markdown/text";
import type { Proposal } from "../../memory/learnings/learn";
import { SparksError } from "../../vault/errors";
import { count } from "../../vault/wording";
import type { CommitResult } from "../../wiki/git/results";
import { confirm } from "../confirm";
import { optionsOf, repeated } from "../options";
import { present, printLines, section } from "../output";
import { runTool } from "../run-tool";
import { commitLines } from "./commit-text";

interface LearnOptions {
	readonly category?: string;
	readonly triggers?: readonly string[];
	readonly description?: string;
	readonly content?: string;
	readonly file?: string;
	readonly confidence?: string;
	readonly project?: string;
	readonly name?: string;
	readonly mode?: string;
	readonly yes?: boolean;
}

export function addLearn(program: Command): void {
	program
		.command("learn")
		.description("propose a learning for this project, and save it once you agree")
		.argument("[title]", "an update needs none")
		.option("--category <category>", "such as gotchas, patterns, decisions or procedures")
		.option(
			"--triggers <words>",
			"what a request would say when it is needed, with commas",
			repeated,
		)
		.option("--description <text>", 'when to use it: "Use when…"')
		.option("--content <markdown>", "what was learned")
		.option("--file <file>", "read the content from a file, or - for standard input")
		.option("--confidence <level>", "low, medium (default) or high")
		.option("--project <project>", "another project's name, or all (default: this folder's)")
		.option("--name <name>", "the learning to change, or a name for the new one")
		.option("--mode <mode>", "update or append")
		.option("-y, --yes", "save without asking")
		.action((title: string | undefined, _options, command: Command) => learn(title, command));
}

async function learn(title: string | undefined, command: Command): Promise<void> {
	const options = optionsOf<LearnOptions>(command);
	const { category, triggers, description, confidence, project, name, mode, json } = options;
	const content = await contentOf(options);
	const input = {
		title,
		category,
		triggers,
		description,
		content,
		confidence,
		project,
		name,
		mode,
	};

	if (!options.yes) {
		const proposal = await runTool<Proposal>(options, "sparks_learn", input);

		present(proposal, json, proposal.status === "proposed" ? proposalLines : savedLines);
		if (json || proposal.status !== "proposed") return;
		if (!(await confirm("Save it?"))) return printLines(unsavedLines(proposal));
	}

	present(
		await runTool<LearnedInProject>(options, "sparks_learn", { ...input, approved: true }),
		json,
		savedLines,
	);
}

async function contentOf({ content, file }: LearnOptions): Promise<string | undefined> {
	if (file === undefined) return content;
	if (content !== undefined)
		throw new SparksError("invalid_input", "Give either --content or --file, not both.");

	return file === "-" ? readAll(process.stdin) : decodeText(await readFile(file)).text;
}

export function proposalLines(proposal: Proposal): string[] {
	const { mode, path, text, candidates, removed = [] } = proposal;

	return [
		`Would ${mode === "append" ? "append to" : mode} ${path}:`,
		"",
		text.trimEnd(),
		...section("It would no longer say:", removed),
		...section(
			"You might change one of these instead, with --name and --mode:",
			candidates.map(({ name, description }) => `${name}: ${description}`),
		),
		...remarkLines(proposal),
	];
}

function unsavedLines({ proposal: id }: Proposal): string[] {
	const held = `It waits as proposal ${id}. To drop it: sparks memory dismiss ${id}`;

	return ["Nothing was saved. Add --yes to save it.", ...(id ? [held] : [])];
}

function savedLines(result: LearnedInProject & CommitResult): string[] {
	const { status, path, version, skills = [] } = result;

	return [
		status === "saved" ? `Saved ${path}, version ${version}.` : `${path} says this already.`,
		...commitLines(result),
		...skills,
		...remarkLines(result),
	];
}

function remarkLines({ kept = [], missing_sections, redacted }: LearnedInProject): string[] {
	return [
		...section("Written by hand, so kept:", kept),
		...section("Its category usually has these sections too:", missing_sections),
		...(redacted ? ["", `Left out ${count(redacted, "secret")}.`] : []),
	];
}
