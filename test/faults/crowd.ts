// Eight MCP clients and the command write to the same few notes, while the person types in them.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { assertSettled, occurrences, RECOVERED } from "./oracle";
import type { Step } from "./probe";
import { Product, Refusal } from "./product";
import { Trial, type Setting } from "./trial";

const CLIENTS = 8;

/** Typing follows the product's steps, not the clock, so it lands inside changes on any machine. */
const STEPS_PER_LINE = 12;

/** What a caller is told when it lost a race, and nothing was written. */
const LOST_RACE = ["busy", "conflict"];

type Caller = (tool: string, args?: object) => ReturnType<Product["call"]>;

/** With the plugin, all go through its bridge. Without it, each is a process of its own. */
export function crowd(setting: Setting, { rounds }: { rounds: number }): Promise<void> {
	return Trial.run(setting, async (trial) => {
		const { host, build } = setting;
		const { product, vault } = trial;
		const others = Array.from(
			{ length: host === "command" ? CLIENTS - 1 : 0 },
			() => new Product(host, vault, build),
		);

		try {
			await Promise.all([product, ...others].map((each) => each.start()));

			const clients = await clientsOf(product, others);
			const scene = new Scene(trial);

			for (const each of [product, ...others]) each.onStep = (step) => scene.perhapsType(step);
			await scene.play(clients, commandLine(product), rounds);
			for (const each of [product, ...others]) await each.quit();
			scene.assertEachOnce();
		} finally {
			await Promise.all(others.map((each) => each.kill()));
		}
	});
}

async function clientsOf(product: Product, others: Product[]): Promise<Caller[]> {
	const clients = [product, ...others].map((each): Caller => each.call.bind(each));

	while (clients.length < CLIENTS) {
		const client = await product.addClient();

		clients.push((tool, args) => product.call(tool, args, client));
	}

	return clients;
}

function commandLine({ build, env, vault }: Product): Caller {
	return async (tool, args = {}) => {
		const words = ["--liftoff-only", build.command, "call", tool, JSON.stringify(args), "--json"];

		const { stdout } = await promisify(execFile)(process.execPath, words, {
			cwd: vault.root,
			env,
		}).catch((error) => {
			throw new Refusal(tool, error.stdout + error.stderr);
		});

		return JSON.parse(stdout);
	};
}

class Scene {
	readonly #shared: string[];
	#wanderer: string;
	#typing = Promise.resolve();
	#isOver = false;
	/** How many times each line must stand in the vault at the end. */
	readonly #expected = new Map<string, number>();

	constructor(private readonly trial: Trial) {
		const [wanderer, ...pages] = trial.vault.pages();

		this.#wanderer = wanderer;
		this.#shared = pages.slice(0, 3);

		for (const page of this.#shared) trial.vault.append(page, `\nSee [[${wanderer}]].\n`);
	}

	async play(clients: Caller[], command: Caller, rounds: number): Promise<void> {
		const [mover, ingester, rival, ...editors] = clients;

		const repeat = async (work: () => Promise<unknown>): Promise<void> => {
			for (let round = 0; round < rounds; round++) await work();
		};

		await Promise.all([
			repeat(() => this.#move(mover)),
			...[ingester, rival].map((call) => repeat(() => this.#ingest(call))),
			...[...editors, command].map((call) => repeat(() => this.#append(call))),
		]);

		this.#isOver = true;
		await this.#typing;
	}

	/** Those who wait for the lock try it without end, which is no progress. */
	perhapsType({ path }: Step): void {
		if (this.#isOver || path === ".sparks/lock" || !this.trial.random.oneIn(STEPS_PER_LINE)) return;

		this.#typing = this.#typing.then(() => this.#type());
		// A failure is reported when the scene ends.
		this.#typing.catch(() => undefined);
	}

	assertEachOnce(): void {
		const { vault, tally } = this.trial;
		const notes = new Map([...vault.notes()].filter(([path]) => !path.startsWith(RECOVERED)));

		assertSettled(vault);
		tally.add("recovered notes left by a crowd", vault.notes().size - notes.size);

		for (const page of this.#shared) {
			assert.ok(notes.get(page)!.includes(`[[${this.#wanderer}]]`), `${page} lost its link.`);
		}

		for (const [line, times] of this.#expected) {
			assert.equal(occurrences(notes, line), times, `"${line}" should be there ${times} times.`);
		}
	}

	async #type(): Promise<void> {
		const { product, vault, random, tally } = this.trial;
		const path = random.pick(["inbox.md", ...this.#shared]);
		const text = vault.newEnding(path);

		this.#expected.set(vault.written.at(-1)!, 1);
		await product.type(path, text);
		tally.add("lines typed in a crowd");
	}

	async #append(call: Caller): Promise<void> {
		const line = `${this.trial.vault.newName("Remark")} of an agent.`;
		const path = this.trial.random.pick(this.#shared);

		this.#expected.set(line, (await this.#attempt(call, "edit", { path, append: line })) ? 1 : 0);
	}

	async #move(call: Caller): Promise<void> {
		const to = `wiki/topics/${this.trial.vault.newName("Moved")}.md`;

		if (await this.#attempt(call, "move", { from: this.#wanderer, to })) this.#wanderer = to;
	}

	async #ingest(call: Caller): Promise<void> {
		const { ingest_id } = (await this.#attempt(call, "prepare_ingest", {})) ?? {};

		if (ingest_id) await this.#attempt(call, "finalize_ingest", { ingest_id });
	}

	async #attempt(call: Caller, tool: string, args: object) {
		this.trial.tally.add("calls in a crowd");

		try {
			return await call(tool, args);
		} catch (error) {
			if (!(error instanceof Refusal && LOST_RACE.includes(error.code))) throw error;

			this.trial.tally.add(`calls in a crowd that gave ${error.code}`);

			return undefined;
		}
	}
}
