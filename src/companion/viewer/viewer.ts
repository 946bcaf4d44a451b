import { openFolderHost } from "../../node/folder-host";
import { LOOPBACK } from "../../node/loopback-server";
import { createEngine, type Engine } from "../../operations/engine";
import { SparksError } from "../../vault/errors";
import type { Lock } from "../../vault/host";
import { readerOf, wikiVersion } from "./data/reading";
import { listen } from "./listen";
import { requestHandler } from "./respond";

export interface Viewer {
	/** As `host:port`. */
	readonly addr: string;
	readonly url: string;
	close(): Promise<void>;
}

/** Every write takes the lock first, even the repair of a crashed change when an engine starts. */
const NEVER_GRANTED: Lock = {
	acquire: () => Promise.reject(new SparksError("forbidden", "The viewer only reads.")),
};

/** Resolves once the vault is indexed, and rejects if it holds no wiki that can be shown. */
export async function startViewer(
	root: string,
	wantedPort: number,
	onIndexing?: (engine: Engine) => void,
): Promise<Viewer> {
	const host = await openFolderHost(root, { watch: true });
	const engine = createEngine({ ...host, lock: NEVER_GRANTED });
	const read = readerOf(engine);
	const listening = listen(wantedPort, requestHandler(read, host.vault.name));

	const close = async (): Promise<void> => {
		await (await listening.catch(() => undefined))?.stop();
		await engine.close();
	};

	onIndexing?.(engine);

	try {
		const addr = `${LOOPBACK}:${(await listening).port}`;

		await read(wikiVersion, {});

		return { addr, url: `http://${addr}/`, close };
	} catch (error) {
		await close();

		throw error;
	}
}
