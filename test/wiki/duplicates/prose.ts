/** Made-up words, the same for the same seed, and with none in common with another seed's. */
export function prose(seed: string, words = 120): string {
	const letters = (number: number) =>
		number.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);

	return Array.from({ length: words }, (_, at) => `${seed}${letters(at)}o`).join(" ");
}
