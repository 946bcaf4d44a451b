import type { Workbench } from "../person";
import { deskOf } from "./desk";

/** Opens the quick-capture dialog. It does not wait for the engine. */
export function openCapture({ app }: Pick<Workbench, "app">): void {
	deskOf(app)?.openTyped();
}
