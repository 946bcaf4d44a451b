/** In milliseconds. `prepare` runs before each round, and is not counted. */
export async function timesOf(
	rounds: number,
	work,
	prepare = (_round: number): unknown => undefined,
) {
	const times: number[] = [];

	for (let round = 0; round < rounds; round++) {
		await prepare(round);

		const start = performance.now();

		await work(round);
		times.push(performance.now() - start);
	}

	return times;
}

export function percentile(times: number[], share: number): number {
	return Number([...times].sort((a, b) => a - b)[Math.floor(times.length * share)].toFixed(1));
}

export async function median(...rounds: Parameters<typeof timesOf>): Promise<number> {
	return percentile(await timesOf(...rounds), 0.5);
}
