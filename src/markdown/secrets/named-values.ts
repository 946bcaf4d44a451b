import type { Secret } from "./secret";

const PASSWORD = "pass(?:word|wd|wort|phrase|code)|[_-]pass|[_-]?pwd|пароль|密码";
const KEY =
	"secret|token|credentials?|(?:api|access|account|auth|encryption|license|master|private|secret|signing)[ _-]?key";

const IS_PASSWORD = new RegExp(`(?:${PASSWORD})$`, "i");
const IS_SECRET_NAME = new RegExp(`(?:${PASSWORD}|${KEY})$`, "i");

/** A name, what joins it to its value, and the value in quotes or bare. JSON may be escaped. */
const ASSIGNMENT = new RegExp(
	`(${PASSWORD}|${KEY})(?:\\\\?["'*\`]){0,2}( {0,3}[:=：]\\*{0,2} {0,3}| is:? )(?:\\\\?["'\`]([^"'\`\\\\\\n]{4,400})(?=\\\\?["'\`])|([^\\s"'\`\\\\&，。]{6,400}))`,
	"gi",
);

const PLACEHOLDER =
	/^(?:\$\{|\$\(|\$[A-Z_]+$|\$[a-z_]+$|%[A-Za-z_]+%$|[<[{]|\.{3}|…)|^(.)\1+$|^(?:your|my)?[_-]?(?:pass(?:word)?|secret|token|(?:api[_-]?)?key)(?:[_-]here)?$|^your[_-]|^changeme$/i;

/** Code that fetches a secret, the name of a variable that holds one, or a place to find one. */
const POINTER =
	/^[A-Za-z_]+(?:\.[A-Za-z_]+)+$|^[\w.]+[([<]|^[A-Z]+(?:_[A-Z0-9]+)+$|^[~.]?\/|^\w+:\/\//;

export function isPlaceholder(value: string): boolean {
	return PLACEHOLDER.test(value);
}

/** For a value that comes apart from its name, as that of a fact or a property does. */
export function isNamedSecret(name: string, value: string): boolean {
	return (
		IS_SECRET_NAME.test(name.trim()) &&
		!/\s/.test(value.trim()) &&
		isCredential(value.trim(), IS_PASSWORD.test(name))
	);
}

/** Such as `DB_PASSWORD=…`, `"api_key": "…"` and "the password is …". */
export function* namedValues(text: string): Generator<Secret> {
	for (const {
		index,
		0: whole,
		1: name = "",
		2: joint = "",
		3: quoted,
		4: bare = "",
	} of text.matchAll(ASSIGNMENT)) {
		const value = quoted ?? bare.replace(/\)\].*|[.,;:)\]}]{1,3}$/, "");
		const start = index + whole.length - (quoted ?? bare).length;
		const isPassword = IS_PASSWORD.test(name);
		const isLiteral = joint === "=" || (quoted !== undefined && !joint.includes("is"));

		if (isCredential(value, isPassword && isLiteral)) {
			yield { kind: isPassword ? "password" : "secret value", start, end: start + value.length };
		}
	}
}

/** Unless `anyText`, it must look unlike a word: `password: required` gives nothing away. */
function isCredential(value: string, anyText: boolean): boolean {
	if (value.length < 4 || isPlaceholder(value) || POINTER.test(value)) return false;
	if (anyText) return true;

	const isMixed = /[a-z]/i.test(value) && /\d|[!@#$%^*+].|[a-z][A-Z][a-z]?[A-Z]/.test(value);
	const isTerm =
		/^\d+-?[a-z-]+$|^[a-z]+(?:-[a-z]+)*-\d+$|^(?:base|sha|aes|rsa|[ehr]s)\d+(?:-?[a-z]+)?$/i.test(
			value,
		);

	return /^[!-~]{6,}$/.test(value) && ((isMixed && !isTerm) || /^[A-Za-z0-9+/=]{20,}$/.test(value));
}
