/** fast-check's options. To hunt for faults: `SPARKS_RUNS=3000 SPARKS_SEED=7 npx vitest run FILE`. */
export function propertyRuns(usual: number) {
	return {
		numRuns: Number(process.env.SPARKS_RUNS ?? usual),
		seed: Number(process.env.SPARKS_SEED ?? 1),
	};
}
