// The long fault runs. Usage: npm run test:faults [-- PART...]. SPARKS_SEED gives other faults.
import { copyBuild } from "../test/faults/build-copy";
import { crowd } from "../test/faults/crowd";
import { damageJournal, DAMAGES, damageStores, STORES } from "../test/faults/damage";
import { fillDisk, mountSmallDisk } from "../test/faults/full-disk";
import { killRepeatedly } from "../test/faults/kills";
import { HOSTS, type HostName } from "../test/faults/product";
import { makeReadOnly, OBSTACLES } from "../test/faults/read-only";
import { DEEDS, syncMidChange } from "../test/faults/sync-tool";
import { Tally, type Setting } from "../test/faults/trial";
import { unplug } from "../test/faults/unplug";
import { fail } from "./arguments";

type Run = (host: HostName, trial: (setting: Setting) => Promise<void>) => Promise<void>;

const VAULTS_PER_HOST = 10;

/** The stand-in takes several times as long to start as the command does. */
const KILLS_PER_VAULT = { command: 85, plugin: 15 };

const PARTS: Record<string, (run: Run) => Promise<void>> = {
	async kills(run) {
		for (let vault = 0; vault < VAULTS_PER_HOST; vault++) {
			await onBothHosts(run, (setting) =>
				killRepeatedly(setting, { kills: KILLS_PER_VAULT[setting.host], waitsOnce: vault < 3 }),
			);
		}
	},

	crowd: (run) => onBothHosts(run, (setting) => crowd(setting, { rounds: 20 })),

	async "full-disk"(run) {
		await onBothHosts(run, (setting) => fillDisk(setting, { times: 20 }));

		const disk = mountSmallDisk();

		if (!disk) return console.log("This user may not mount a tmpfs, so no real disk was filled.");

		await onBothHosts(run, (setting) =>
			fillDisk({ ...setting, parent: disk.folder }, { times: 30 }),
		).finally(disk.unmount);
	},

	"read-only": (run) =>
		onBothHosts(run, (setting) => makeReadOnly(setting, { obstacles: repeated(OBSTACLES, 5) })),

	async damage(run) {
		const damages = repeated(DAMAGES, 1);
		const rounds = repeated(STORES, 1).flatMap((store) =>
			damages.map((damage) => [[store], damage] as const),
		);

		await onBothHosts(run, (setting) => damageStores(setting, { rounds }));
		await onBothHosts(run, (setting) => damageJournal(setting, { damages }));
	},

	unplug: (run) => onBothHosts(run, (setting) => unplug(setting, { times: 10 })),

	sync: (run) =>
		onBothHosts(run, (setting) => syncMidChange(setting, { deeds: repeated(DEEDS, 10) })),
};

async function main(): Promise<void> {
	const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

	if (names.some((name) => !Object.hasOwn(PARTS, name))) {
		fail(`The parts are ${Object.keys(PARTS).join(", ")}.`);
	}

	const build = await copyBuild();
	const tallies = { command: new Tally(), plugin: new Tally() };

	process.on("exit", build.remove).on("SIGTERM", stopEarly).on("SIGINT", stopEarly);

	function stopEarly(): void {
		printTallies(tallies);
		fail("Stopped before the end.");
	}

	for (const name of names) {
		let seed = 1000 * Number(process.env.SPARKS_SEED ?? 1);

		await PARTS[name](async (host, trial) => {
			const tally = tallies[host];

			try {
				await trial({ build, host, seed: ++seed, tally });
				console.log(`${name}, ${host}, seed ${seed}: survived`);
			} catch (error) {
				console.log(`${name}: FAILED. ${(error as Error).message}`);
				tally.add("FAILURES");
				process.exitCode = 1;
			}
		});

		printTallies(tallies);
	}
}

async function onBothHosts(run: Run, trial: Parameters<Run>[1]): Promise<void> {
	for (const host of HOSTS) await run(host, trial);
}

function repeated<Name extends string>(table: Record<Name, unknown>, times: number): Name[] {
	return Array.from({ length: times }, () => Object.keys(table) as Name[]).flat();
}

/** And starts them afresh. */
function printTallies({ command, plugin }: Record<HostName, Tally>): void {
	const names = [...new Set([...command.counts.keys(), ...plugin.counts.keys()])].sort();

	console.table(
		Object.fromEntries(
			names.map((name) => [name, { command: command.of(name), plugin: plugin.of(name) }]),
		),
	);

	command.counts.clear();
	plugin.counts.clear();
}

main().catch(fail);
