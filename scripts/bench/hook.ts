// Times the built prompt hook, as a whole process, against `node -e 0`. The runs are interleaved,
// so that a busy machine slows each alike. Usage: npx tsx scripts/bench/hook.ts [ROUNDS]
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { writeSyntheticVault } from "./synthetic-vault";
import { percentile } from "./timing";

const [PAGES, LEARNINGS] = [10_000, 1_000];
const SPARKS = fileURLToPath(new URL("../../dist/sparks.js", import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), "sparks-bench-"));
const [vault, cwd] = [join(scratch, "vault"), join(scratch, "shop")];

// Options and extra certificates slow every start of Node, which would flatter the ratio.
const env = { HOME: join(scratch, "home"), SPARKS_HOME: join(scratch, "home/sparks") };

function writeVault(): void {
	const { prose } = writeSyntheticVault(vault, PAGES);

	mkdirSync(join(cwd, ".git"), { recursive: true });
	mkdirSync(join(vault, "memory/learnings/shop"), { recursive: true });
	writeFileSync(join(vault, "Sparks.md"), "");

	for (let at = 0; at < LEARNINGS; at++) {
		const triggers = [`error ${at}`, ...Array.from({ length: 4 }, () => `${prose.name()} ${at}`)];
		const properties = `project: shop\ndescription: Use when ${prose.name()} fails\ntriggers: ${JSON.stringify(triggers)}`;
		const body = ["Symptom", "Root cause", "Solution"].map(
			(name) => `## ${name}\n\n${prose.paragraph(4)}`,
		);

		writeFileSync(
			join(vault, `memory/learnings/shop/gotchas-case-${at}.md`),
			`---\n${properties}\nupdated: 2026-01-01\n---\n${body.join("\n\n")}\n`,
		);
	}
}

/** In milliseconds. It throws unless the output is as expected, so that no failure is timed. */
function timed(args: string[], prompt: string, expected: RegExp): number {
	const input = JSON.stringify({ cwd, prompt });
	const start = performance.now();
	const { stdout, status } = spawnSync(process.execPath, args, { env, input, encoding: "utf8" });
	const time = performance.now() - start;

	if (status !== 0 || !expected.test(stdout)) throw new Error(`Unexpected output: ${stdout}`);

	return time;
}

async function measure(rounds: number): Promise<void> {
	const hook = (event: string) => [SPARKS, "hook", event, "--client=claude-code", "--vault", vault];

	const cases = {
		"node -e 0": () => timed(["-e", "0"], "", /^$/),
		"prompt, no match": () => timed(hook("prompt"), "Please rename this variable.", /^$/),
		"prompt, a match": () => timed(hook("prompt"), "Why do I get error 512?", /case-512.*Solution/),
		"prompt, curled quotes": () => timed(hook("prompt"), "What’s “error 512” — again?", /case-512/),
		"prompt, Cyrillic": () => timed(hook("prompt"), "Почему опять error 512?", /case-512/),
		"prompt, Japanese": () => timed(hook("prompt"), "なぜ error 512 が出るの?", /case-512/),
		"session start": () => timed(hook("session-start"), "", /1000 learnings/),
	};

	writeVault();

	// Notes as new as these are read again at every run.
	await setTimeout(2_500);
	console.log(
		`First session start, which reads every note: ${cases["session start"]().toFixed()} ms`,
	);

	// Each hook compiles its code on its first run.
	for (const run of Object.values(cases)) run();

	const times = Array.from({ length: rounds }, () => Object.values(cases).map((run) => run()));

	const rows = Object.keys(cases).map((name, at) => ({
		name,
		"median ms": percentile(
			times.map((round) => round[at]),
			0.5,
		),
		"least ms": percentile(
			times.map((round) => round[at]),
			0,
		),
		"median ratio":
			percentile(
				times.map((round) => (100 * round[at]) / round[0]),
				0.5,
			) / 100,
	}));

	console.table(rows);
}

void measure(Number(process.argv[2] ?? 41)).finally(() => rmSync(scratch, { recursive: true }));
