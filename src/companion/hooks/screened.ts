import { admit } from "../../memory/gate/gate";
import { prefixOf } from "../../vault/wording";

/** Past any host's cap, so that text which is cut here is cut again, with a notice. */
const MOST_KEPT = 10_000;

/** Far past that, so that a secret which lies across this cut is not among what is kept. */
const MOST_SCREENED = 40_000;

/** Memory that was typed by hand, or came by sync, has never passed the gate. */
export async function screened(text: string): Promise<string> {
	return prefixOf((await admit(prefixOf(text, MOST_SCREENED), "withhold")).value, MOST_KEPT);
}
