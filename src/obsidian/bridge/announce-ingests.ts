import type { Engine } from "../../operations/engine";
import type { FinalizeResult } from "../../wiki/ingest/results";
import { attempt } from "../notices";
import type { Workbench } from "../person";

/** The engine as the bridge has it: the person is told when an agent finalizes an ingest. */
export function announcingIngests(bench: Workbench): Pick<Engine, "call"> {
	const announce = async (client: string, result: FinalizeResult): Promise<void> => {
		const { offerReview } = await import("../modals/review/review-notice");

		offerReview(bench, `${client} finalized an ingest that`, result);
	};

	return {
		async call(name, input, caller) {
			const result = await bench.engine.call(name, input, caller);

			if (name === "sparks_finalize_ingest") {
				await attempt(() => announce(caller.name, result as FinalizeResult));
			}

			return result;
		},
	};
}
