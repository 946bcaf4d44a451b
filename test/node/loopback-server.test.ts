import { expect, it } from "vitest";
import { post, runningBridge, toolCall, WRITER } from "../mcp/running-bridge";

it("keeps no connection after a streamed answer, so that none outlives a reload", async () => {
	const { url } = await runningBridge();
	const authorization = `Bearer ${WRITER.token}`;

	expect((await post(url, { authorization }, toolCall("sparks_status"))).headers).toMatchObject({
		"content-type": "text/event-stream",
		connection: "close",
	});
});
