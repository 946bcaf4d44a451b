import { isPlaceholder } from "./named-values";
import type { Secret } from "./secret";

/** secretlint wants each vendor's exact length, and misses a key that was cut or has since grown. */
const PREFIXES =
	`sk- [rs]k_live_ [rs]k_test_ whsec_ gh[pousr]_ github_pat_ glpat- xox[abeprs]- xapp- AIza
	GOCSPX- ya29\\. xai- nvapi- gsk_ hf_ r8_ pplx- tvly- npm_ pypi- dop_v1_ shp(?:at|ss|ca)_ lin_api_ ntn_
	hvs\\. SG\\. sbp_ dckr_pat_ AGE-SECRET-KEY- org- proj-`.split(/\s+/);

/** In each, the secret is the last group, or all of the match where there is none. */
const FORMS: Readonly<Record<string, RegExp>> = {
	"private key":
		/-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,20000}-----END [A-Z ]{0,50}-----|(?:(?:\s|\\n){1,20}[A-Za-z0-9+/=]{16,}){1,300})/g,
	"access key": /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b|\b(?:SK|dapi|key-)[0-9a-f]{32}\b/g,
	"signed token": /\beyJ[\w-]{8,4000}\.[\w-]{8,8000}\.[\w-]*/g,
	"bot token": /(?:\b|bot)\d{8,10}:[\w-]{35}/g,
	webhook:
		/https:\/\/(?:hooks\.slack\.com\/\w+|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]{20,})/g,
	"password in an address": /:\/\/[^\s:/@]{0,100}:([^\s/]{3,200})(?=@[\w[])/g,
	"authorization header":
		/\bauthorization["']?\s?[:=]\s?["']?(?:basic|bearer|token) ([\w+/=.~-]{12,})|\bbearer ((?=[a-z_.-]{0,40}\d)[\w+/=.~-]{16,})/gi,
};

const PREFIXED = new RegExp(`\\b(?:${PREFIXES.join("|")})(?:[\\w-]|\\.(?=[\\w-])){16,4000}`, "g");

export function* knownForms(text: string): Generator<Secret> {
	for (const [kind, form] of Object.entries(FORMS)) {
		// Most texts have none, and `matchAll` would first copy the pattern.
		if (text.search(form) === -1) continue;

		for (const { index, ...match } of text.matchAll(form)) {
			const secret = match[2] ?? match[1] ?? match[0];
			const end = index + match[0].length;

			if (!isPlaceholder(secret)) yield { kind, start: end - secret.length, end };
		}
	}

	for (const { index, 0: key } of text.matchAll(PREFIXED)) {
		// Not `sk-learn-compatible-estimators`.
		const isRandom = /[A-Za-z0-9]{20}/.test(key) || key.split(/[_.-]/).some(isJumble);

		if (isRandom && !/[x*]{8}/i.test(key))
			yield { kind: "API key", start: index, end: index + key.length };
	}
}

function isJumble(part: string): boolean {
	return (
		part.length >= 10 && /\d/.test(part) && (/^\d+$/.test(part) || /\d[A-Za-z]|[A-Z]/.test(part))
	);
}
