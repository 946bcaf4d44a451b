import { homedir, hostname } from "node:os";
import { join } from "node:path";
import { readRecord, sparksHome, writeRecordIfAbsent } from "./home";
import { randomBytesInHex, sha256Hex } from "./secrets";

const DEVICE_ID = /^[0-9a-f]{16}$/;

/**
 * Made once, and kept in the Sparks home. Where it cannot be kept or read it is derived from the
 * machine, because an id that changed with each run would lose the open ingest and the journal.
 */
export function deviceId(): string {
	const path = join(sparksHome(), "device.json");

	return savedId(path) ?? newId(path) ?? sha256Hex(`${hostname()}\n${homedir()}`).slice(0, 16);
}

function savedId(path: string): string | undefined {
	const id = readRecord(path)?.id;

	return typeof id === "string" && DEVICE_ID.test(id) ? id : undefined;
}

function newId(path: string): string | undefined {
	try {
		writeRecordIfAbsent(path, { id: randomBytesInHex(8) });
	} catch {
		return undefined;
	}

	return savedId(path);
}
