import { PassThrough } from "node:stream";
import { expect, it } from "vitest";
import { confirm } from "../../src/cli/confirm";

function terminal(typed: string, isTTY = true) {
	const stream = () => Object.assign(new PassThrough(), { isTTY });

	return { input: stream().end(typed), output: stream() };
}

it.each([
	["\n", true],
	[" Yes\n", true],
	["n\n", false],
	["later\n", false],
	["", false],
])("takes %j for %s", async (typed, answer) => {
	expect(await confirm("Go on?", terminal(typed))).toBe(answer);
});

it("asks nothing of a script", async () => {
	const pipes = terminal("y\n", false);

	expect(await confirm("Go on?", pipes)).toBe(false);
	expect(pipes.output.read()).toBeNull();
});
