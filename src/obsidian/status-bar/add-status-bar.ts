import { type App, Component, Platform, type Plugin } from "obsidian";
import { toFailure } from "../../vault/errors";
import type { Work } from "../../vault/work";
import type { BridgeSwitch } from "../bridge/bridge-switch";
import { explain } from "../notices";
import { Refresher } from "../refresher";
import type { Runtime, Session } from "../runtime";
import { StatusItem } from "./status-item";
import { bridgeStatus, failureStatus, inboxStatus, issueStatus, workStatus } from "./statuses";

/** The counts can lag, so that typing and an agent's bursts pay for few of them. */
const RECOUNT_MS = 1500;

/** A job that is over within this time is never shown. */
const PROGRESS_MS = 300;

export function addStatusBar(plugin: Plugin, runtime: Runtime, bridge: BridgeSwitch): void {
	// Neither a phone nor a tablet has a status bar, so they are spared the counting.
	if (!Platform.isDesktop) return;

	plugin.addChild(new WikiStatus(plugin, runtime));

	const item = new StatusItem(plugin);
	const show = (): void => item.show(bridgeStatus(plugin.app, bridge.state));

	plugin.register(bridge.changes.add(show));
	show();
}

/** The parts that the engine speaks for: long work, the inbox and lint. */
class WikiStatus extends Component {
	readonly #app: App;
	readonly #runtime: Runtime;
	readonly #work: StatusItem;
	readonly #inbox: StatusItem;
	readonly #issues: StatusItem;
	#isUnloaded = false;

	constructor(plugin: Plugin, runtime: Runtime) {
		super();
		this.#app = plugin.app;
		this.#runtime = runtime;
		this.#work = new StatusItem(plugin);
		this.#inbox = new StatusItem(plugin);
		this.#issues = new StatusItem(plugin);
	}

	override onload(): void {
		void this.#start();
	}

	override onunload(): void {
		this.#isUnloaded = true;
	}

	async #start(): Promise<void> {
		try {
			const session = await this.#runtime.session();

			if (!this.#isUnloaded) this.#follow(session);
		} catch (error) {
			const retry = (): Promise<void> => {
				this.#issues.show(undefined);

				return this.#start();
			};

			this.#issues.show({
				...failureStatus(this.#app, `${explain(error)} Select to try again.`),
				open: retry,
			});
		}
	}

	#follow(session: Session): void {
		const { engine, host } = session;
		const showWork = (): Promise<void> => Promise.resolve(this.#showWork(session));
		const progress = this.addChild(new Refresher(showWork, PROGRESS_MS));
		const counter = this.addChild(new Refresher(() => this.#recount(session), RECOUNT_MS));
		let phase = engine.state.phase;

		const onNews = (): void => {
			const isNewPhase = phase !== engine.state.phase;

			phase = engine.state.phase;
			progress.soon();

			if (isNewPhase) counter.now();
			else counter.soon();
		};

		this.register(engine.subscribe(onNews));
		if (host.work) this.register(host.work.watch(() => progress.soon()));

		progress.soon();
		counter.now();
	}

	#showWork({ engine: { state }, host }: Session): void {
		const work: Work | undefined =
			state.phase === "indexing" ? { kind: "index", ...state } : host.work?.jobs[0];

		this.#work.show(work && workStatus(this.#app, work));
	}

	async #recount({ engine }: Session): Promise<void> {
		const { state } = engine;

		// Asking an engine that has failed would make it try again, and again.
		if (state.phase === "failed") return this.#showFailure(state.error);
		if (state.phase === "indexing") return;

		try {
			const { tallies } = await import("../../operations/glance");
			const { PERSON } = await import("../person");
			const counted = await engine.run(tallies, {}, PERSON);

			this.#inbox.show(inboxStatus(this.#app, counted));
			this.#issues.show(issueStatus(this.#app, counted.issues));
		} catch (error) {
			const failure = toFailure(error);

			// A vault needs no wiki, and then has nothing to count.
			this.#showFailure(failure.code === "no_wiki" ? undefined : failure.error);
		}
	}

	#showFailure(reason: string | undefined): void {
		this.#inbox.show(undefined);
		this.#issues.show(reason === undefined ? undefined : failureStatus(this.#app, reason));
	}
}
