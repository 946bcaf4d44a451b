export function code(text: string): string {
	return `\`${text}\``;
}

export function codes(texts: readonly string[]): string {
	return texts.map(code).join(", ");
}

export function bullets(lines: readonly (string | false | undefined)[]): string {
	return lines.flatMap((line) => (line ? [`- ${line}`] : [])).join("\n");
}
