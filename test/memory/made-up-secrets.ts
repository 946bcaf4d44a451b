const LETTERS = "aB3dE5gH7jK9mN1pQ2sT4vW6yZ8cF0iL";

/** Put together here, so that no scanner takes this file for a leak. */
const jumble = (length: number, alphabet = LETTERS) =>
	Array.from({ length }, (_, index) => alphabet[(index * 7 + length) % alphabet.length]).join("");

const hex = (length: number) => jumble(length, "0a1b2c3d4e5f6789");
const bare = (secret: string) => ({ secret, text: `It is ${secret} for now.` });
const within = (before: string, secret: string, after = "") => ({
	secret,
	text: before + secret + after,
});

/** Each has a `text` that holds a `secret`. */
export const MADE_UP_SECRETS = {
	github: bare(`ghp_${jumble(36)}`),
	githubFineGrained: bare(`github_pat_${jumble(22)}_${jumble(59)}`),
	gitlab: bare(`glpat-${jumble(20)}`),
	anthropic: bare(`sk-ant-api03-${jumble(93)}AA`),
	openai: bare(`sk-proj-${jumble(48)}`),
	xai: bare(`xai-${jumble(80)}`),
	nvidia: bare(`nvapi-${jumble(64)}`),
	groq: bare(`gsk_${jumble(52)}`),
	huggingFace: bare(`hf_${jumble(34)}`),
	google: bare(`AIza${jumble(35)}`),
	stripe: bare(`sk_live_${jumble(24)}`),
	slack: bare(`xoxb-${"1234567890"}-${"1234567890123"}-${jumble(24)}`),
	npm: bare(`npm_${jumble(36)}`),
	sendGrid: bare(`SG.${jumble(22)}.${jumble(43)}`),
	grafana: bare(`glsa_${jumble(32)}_${hex(8)}`),
	telegram: bare(`123456789:${jumble(35)}`),
	awsId: bare(`AKIA${jumble(16, "ABCDEFGH234567")}`),
	awsSecret: within("AWS_SECRET_ACCESS_KEY=", `${jumble(19)}/${jumble(20)}`),
	azure: within("AccountName=a;AccountKey=", `${jumble(86)}==`, ";"),
	jwt: bare(`eyJ${jumble(17)}.eyJ${jumble(30)}.${jumble(43)}`),
	bearer: within('curl -H "Authorization: Bearer ', jumble(30), '"'),
	basic: within("Authorization: Basic ", `${jumble(22)}==`),
	postgres: within("postgres://app:", "s3cr@t-Pw", "@db.example.com/app"),
	webhook: within("https://hooks.slack.com/services/", `T0123/B0123/${jumble(24)}`),
	pem: within(
		"-----BEGIN RSA PRIVATE KEY-----\n",
		jumble(64),
		`\n${jumble(63)}\n-----END RSA PRIVATE KEY-----`,
	),
	cutPem: within("-----BEGIN OPENSSH PRIVATE KEY-----\n", jumble(70)),
	password: within("DB_PASSWORD=", "letmeinplease"),
	spokenPassword: within("The wifi password is ", "hunter2hunter", "."),
	json: within('{"client_secret": "', hex(32), '"}'),
	escapedJson: within('{\\"password\\":\\"', "correct horse battery", '\\"}'),
};
