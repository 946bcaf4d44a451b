/** In lower case. A keyboard with no Latin letters gives the one that is at the key's place. */
export function keyOf({ key, code }: KeyboardEvent): string {
	const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1];

	return (/^[a-z\d]/i.test(key) ? key : (place ?? key)).toLowerCase();
}
