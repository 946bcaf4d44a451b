import { extensionOf, nameOf } from "../../vault/paths";

const set = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** Left out whatever .gitignore says: what tools keep for themselves, and where keys live. */
const SKIPPED_FOLDERS = set(`.git .hg .svn .jj node_modules __pycache__ .venv .tox .obsidian .sparks
	.trash .ssh .aws .gnupg .kube .docker .secrets`);

const CODE = set(`ts tsx mts cts js jsx mjs cjs py pyi go rs c h cc cpp hpp cs java kt scala swift m
	rb php lua pl r sh bash zsh ps1 sql css scss vue svelte dart ex exs erl hs ml clj zig proto tf`);

const SECRET_EXTENSIONS = set(
	"env pem key p8 p12 pfx jks keystore kdbx ppk gpg tfstate tfvars ovpn",
);

const SECRET_NAME =
	/^\.env|^\.(?:npmrc|netrc|pypirc|pgpass|htpasswd|git-credentials|dev\.vars)$|^id_(?:rsa|dsa|ecdsa|ed25519)|\.tfstate\./i;

/** `secrets.yaml` holds them, where `secrets.ts` only handles them. */
const SECRET_DATA =
	/(?:^|[/._-])(?:secrets?|credentials?|passwords?|service[_-]?account|kubeconfig)(?:$|[/._-])/i;

export function isSkippedFolder(name: string): boolean {
	return SKIPPED_FOLDERS.has(name);
}

export function isCode(path: string): boolean {
	return CODE.has(extensionOf(path));
}

export function looksSecret(path: string): boolean {
	const isData = !isCode(path) && !/\.(?:mdx?|rst)$/i.test(path);

	return (
		SECRET_NAME.test(nameOf(path)) ||
		SECRET_EXTENSIONS.has(extensionOf(path)) ||
		(isData && SECRET_DATA.test(path))
	);
}
