import type { App } from "obsidian";
import type { Engine } from "../../operations/engine";
import type { FinalizeResult } from "../../wiki/ingest/results";
import { attempt } from "../notices";
import { Runtime, type Session } from "../runtime";

/** A runtime that tells the person when an ingest is finalized over the bridge. */
export class AnnouncingRuntime extends Runtime {
	readonly #app: App;

	constructor(app: App, mayStart: Promise<void>) {
		super(app, mayStart);
		this.#app = app;
	}

	override async session(): Promise<Session> {
		const { host, engine } = await super.session();

		return { host, engine: announcing(this.#app, engine) };
	}
}

/** Only the bridge uses `call`. The person's own commands use `run`. */
function announcing(app: App, engine: Engine): Engine {
	const announce = async (client: string, result: FinalizeResult): Promise<void> => {
		const { offerReview } = await import("../modals/review/review-notice");

		offerReview({ app, engine }, `${client} finalized an ingest that`, result);
	};

	return {
		get state() {
			return engine.state;
		},

		started: engine.started,
		run: (...request) => engine.run(...request),
		subscribe: (listener) => engine.subscribe(listener),
		close: () => engine.close(),

		async call(name, input, caller) {
			const result = await engine.call(name, input, caller);

			if (name === "sparks_finalize_ingest") {
				await attempt(() => announce(caller.name, result as FinalizeResult));
			}

			return result;
		},
	};
}
