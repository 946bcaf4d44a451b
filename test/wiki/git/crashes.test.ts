import { expect, test } from "vitest";
import { strike } from "../../changes/faults";
import { startEngine } from "../../support/test-vault";
import { inboxOf, prepared, TODAY } from "../ingest/vault";

test("killed at any write of finalize, a retry leaves nothing uncommitted", async () => {
	let step = 0;

	for (let struck = true; struck; step++) {
		const { call, disk, host } = await prepared(inboxOf("One"));
		const committed: string[] = [];
		let writes = 0;

		const git = {
			repository: async () => "present",
			exclusively: (task) => task(),
			commit: async (paths) => (committed.push(...paths), "abc1234"),
		};

		disk.write("wiki/Direct.md", "Written straight to disk");
		Object.assign(host, { git });
		host.beforeWrite = (path, bytes) => writes++ === step && strike(host, "kill", path, bytes);

		await call("finalize_ingest").catch(() => undefined);
		struck = writes > step;

		const next = startEngine(disk);

		Object.assign(next.host, { git });
		await next.call("finalize_ingest", { ingest_id: 1 });

		expect(committed, `write ${step}`).toEqual(
			expect.arrayContaining(["inbox.md", TODAY, "wiki/Direct.md", "wiki/log.md"]),
		);
	}

	expect(step).toBeGreaterThan(10);
});
