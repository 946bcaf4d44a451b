import { adopt } from "../../operations/adopt";
import { AdoptModal } from "../modals/adoption/adopt-modal";
import { PERSON, type Workbench } from "../person";

export async function adoptVault(bench: Workbench): Promise<void> {
	new AdoptModal(bench, await bench.engine.run(adopt, { dry_run: true }, PERSON)).open();
}
