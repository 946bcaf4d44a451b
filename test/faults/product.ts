import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { relative } from "node:path";
import { createInterface } from "node:readline";
import type { Duplex } from "node:stream";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import type { BuildCopy } from "./build-copy";
import type { Request, Started } from "./plugin-process";
import type { Step, Verdict } from "./probe";
import type { TrialVault } from "./trial-vault";

export const HOSTS = ["command", "plugin"] as const;

export type HostName = (typeof HOSTS)[number];

/** Is given the step with its path inside the vault. The product waits for the answer. */
export type StepListener = (step: Step) => Verdict | void;

/** A failure that a tool reported, as opposed to a lost connection. */
export class Refusal extends Error {
	readonly code: string;

	constructor(tool: string, text: string) {
		super(`${tool} answered ${text}`);
		this.code = /"code":\s*"(\w+)"/.exec(text)?.[1] ?? "none";
	}
}

/** The built product on one vault: `sparks serve`, or main.js on the stand-in. It can start again. */
export class Product {
	onStep: StepListener | undefined;
	/** The id of the user to run as. */
	user: number | undefined;

	#child: ChildProcess | undefined;
	#ended: Promise<unknown> = Promise.resolve();
	#clients: Client[] = [];
	#bridge: Started | undefined;
	#errors = "";

	constructor(
		readonly host: HostName,
		readonly vault: TrialVault,
		readonly build: BuildCopy,
	) {}

	get env(): NodeJS.ProcessEnv {
		const { home, root } = this.vault;

		return {
			PATH: process.env.PATH,
			HOME: home,
			SPARKS_HOME: home,
			FAULTS_VAULT: root,
			FAULTS_USER: this.user?.toString(),
		};
	}

	/** Resolves when the product answers, by which time it must have healed the vault. */
	async start(): Promise<void> {
		const child = this.#spawn();

		if (this.host === "plugin") [this.#bridge] = await this.#unlessEnded(once(child, "message"));

		await this.addClient();
		await this.call("status");
	}

	/** Answers with its number. `sparks serve` has only one. */
	async addClient(): Promise<number> {
		const client = new Client({ name: "agent", version: "1" });

		this.#clients.push(client);
		await this.#unlessEnded(client.connect(this.#transport(this.#clients.length - 1)));

		return this.#clients.length - 1;
	}

	async call(tool: string, args: object = {}, client = 0) {
		const request = { name: `sparks_${tool}`, arguments: { ...args } };
		const result = await this.#unlessEnded(this.#clients[client]!.callTool(request));
		const [{ text }] = result.content as [{ text: string }];

		if (result.isError) throw new Refusal(tool, text);

		return /^[{[]/.test(text) ? JSON.parse(text) : text;
	}

	/** Into Obsidian's editor, or with no Obsidian, onto the end of the file. */
	async type(path: string, text: string): Promise<void> {
		if (this.host === "command") return this.vault.append(path, text);

		this.#child!.send({ type: text, into: path } satisfies Request);
		await this.#unlessEnded(once(this.#child!, "message"));
	}

	/** Rejects unless it ends well. */
	async quit(): Promise<void> {
		if (this.host === "plugin") this.#child!.send("quit" satisfies Request);
		else this.#child!.stdin!.end();

		await this.ended();

		if (this.#child!.exitCode !== 0) throw new Error(`It did not end well. ${this.#errors}`);
	}

	async kill(): Promise<void> {
		this.#child?.kill("SIGKILL");
		await this.ended();
	}

	/** Waits for the process to end, and answers with the signal that ended it. */
	async ended(): Promise<NodeJS.Signals | null | undefined> {
		await this.#ended;
		await Promise.all(this.#clients.splice(0).map((client) => client.close()));

		return this.#child?.signalCode;
	}

	#spawn(): ChildProcess {
		const { command, preload, plugin } = this.build;
		const isPlugin = this.host === "plugin";
		const args = isPlugin ? [plugin] : ["--require", preload, command, "serve"];

		// These processes end before optimised code would pay for its compiling.
		const child = spawn(process.execPath, ["--liftoff-only", "--no-opt", ...args], {
			cwd: this.vault.root,
			env: this.env,
			stdio: ["pipe", "pipe", "pipe", "pipe", isPlugin ? "ipc" : "ignore"],
		});

		this.#child = child;
		this.#ended = once(child, "close");
		this.#errors = "";
		child.stderr!.on("data", (text) => (this.#errors += text));
		if (isPlugin) child.stdout!.resume();
		this.#answerSteps(child.stdio[3] as Duplex);

		return child;
	}

	#answerSteps(channel: Duplex): void {
		createInterface(channel)
			.on("line", (line) => {
				const { action, path } = JSON.parse(line) as Step;
				const verdict = this.onStep?.({ action, path: relative(this.vault.root, path) });

				channel.write(JSON.stringify(verdict ?? {}));
			})
			// A killed process resets the channel.
			.on("error", () => undefined);
	}

	#transport(client: number) {
		// The client's own transport starts its process, and could not give it the probe's channel.
		if (!this.#bridge) return new StdioServerTransport(this.#child!.stdout!, this.#child!.stdin!);

		const headers = { Authorization: `Bearer ${this.#bridge.tokens[client]}` };

		return new StreamableHTTPClientTransport(new URL(this.#bridge.url), {
			requestInit: { headers },
		});
	}

	#unlessEnded<Result>(work: Promise<Result>): Promise<Result> {
		const ended = this.#ended.then(() => {
			throw new Error(`The ${this.host} ended. ${this.#errors}`);
		});

		return Promise.race([work, ended]);
	}
}
