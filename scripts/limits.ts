// Tries each limit at its edge and just past it, through the built plugin and the built command,
// and then times the parsers on long repetitions. `npm run test:limits -- inbox` runs only the
// trials with that word in their name, and `-- parsers` only the parsers.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Subject, TRIALS, type Trial } from "../test/limits/trials";
import { fail } from "./arguments";
import { superLinearCases } from "./limits/growth";
import { HOSTS, usageOf } from "./limits/hosts";

const MOST_HEAP_MB = 2_048;
const MOST_MEMORY_MB = 4_096;
/** Of CPU time, which a busy machine does not stretch. A refusal has to be quick. */
const MOST_SECONDS = { within: 120, past: 10 };
const CHECK_EVERY_MS = 250;

type Side = keyof typeof MOST_SECONDS;

async function main() {
	if (process.platform !== "linux") fail("This measures through /proc, so it needs Linux.");

	const wanted = (name: string) => name.includes(process.argv[2] ?? "");
	const trials = TRIALS.filter(({ name }) => wanted(name));

	if (trials.length === 0 && !wanted("parsers")) fail("No trial has that in its name.");

	process.env.NODE_OPTIONS = `--max-old-space-size=${MOST_HEAP_MB}`;

	for (const trial of trials) {
		for (const host of Object.keys(HOSTS)) {
			for (const side of ["within", "past"] as const) {
				const outcome = await measure(trial, host, side).catch(failed);

				console.log(`${trial.name} | ${host} | ${side} | ${outcome}`);
			}
		}
	}

	if (wanted("parsers")) {
		for await (const found of superLinearCases())
			console.log(failed(`Slower than linear: ${found}`));
	}

	console.log(process.exitCode ? "Some trials failed." : "All trials passed.");
}

/** On a fresh vault and process. The figures are what the trial adds to an idle one. */
async function measure(trial: Trial, host: string, side: Side): Promise<string> {
	const scratch = mkdtempSync(join(tmpdir(), "sparks-limits-"));
	const folder = mkdtempSync(join(scratch, "vault-"));

	process.env.HOME = scratch;
	process.env.SPARKS_HOME = join(scratch, "sparks");

	const { pid, client, stop } = await HOSTS[host](folder);
	const subject = new Subject(folder, client);
	let watch: NodeJS.Timeout | undefined;

	try {
		await subject.call("init");

		const idle = usageOf(pid);

		const usage = () => {
			const now = usageOf(pid);
			const seconds = now.seconds - idle.seconds;
			const figures = `${seconds.toFixed(1)} s, ${Math.round(now.peakMb - idle.peakMb)} MB`;

			if (
				seconds <= MOST_SECONDS[trial.isCumulative ? "within" : side] &&
				now.peakMb <= MOST_MEMORY_MB
			)
				return figures;

			throw new Error(`Stopped at ${figures}.`);
		};

		const overrun = new Promise((_, reject) => {
			watch = setInterval(() => Promise.resolve().then(usage).catch(reject), CHECK_EVERY_MS);
		});

		await Promise.race([trial[side](subject), overrun]);

		return usage();
	} finally {
		clearInterval(watch);
		await stop();
		rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
	}
}

function failed(reason: unknown): string {
	process.exitCode = 1;

	return `FAILED. ${String(reason).replace(/\s+/g, " ").slice(0, 400)}`;
}

main().catch(fail);
