import { SparksError } from "../vault/errors";
import type { Host } from "../vault/host";
import type { Evidence } from "../vault/inference/evidence";
import { inferProfile, type Inference } from "../vault/inference/infer-profile";
import { Outline } from "../vault/inference/outline";
import { Layout, matcher } from "../vault/layout";
import type { Profile } from "../vault/profile";
import { ProfileLoader, type LoadedProfile } from "../vault/profile-loader";
import { checkOwnNotes } from "../vault/profile-properties";
import { pacer } from "../vault/scheduling";
import type { Manifest } from "./manifest";
import type { Survey } from "./survey";
import { TraitStore } from "./trait-store";

const NO_CHANGES: Survey = { suspects: [], gone: [] };

/** What the present profile was inferred from. */
interface Grounds {
	readonly stated: LoadedProfile;
	readonly evidence: Evidence;
	/** How many files the manifest should hold, if it has lost none that no survey told of. */
	readonly files: number;
}

/**
 * Keeps the profile as a fresh start would find it: what the vault states, with the rest inferred.
 * It infers again only when a file goes, or one comes or changes that could alter the answer.
 */
export class ProfileKeeper {
	/** The same object until something in it changes. */
	current: LoadedProfile;

	readonly #loader: ProfileLoader;
	readonly #traits: TraitStore;
	#grounds: Grounds | undefined;

	constructor(
		private readonly host: Host,
		private readonly manifest: Manifest,
	) {
		this.#loader = new ProfileLoader(host.files);
		this.#traits = new TraitStore(host.files, manifest);
		this.current = this.#loader.current;
	}

	/** Call it with each survey, before the manifest takes that in. */
	async follow(survey: Survey): Promise<void> {
		await this.#loader.refresh();

		const stated = this.#loader.current;

		if (stated.partial) return this.#infer(stated, stated.partial, survey);

		this.#grounds = undefined;
		this.#traits.keepOnly(() => false);

		if (!stated.problem) this.current = stated;
		else if (stated.problem !== this.current.problem) this.#refuse(stated.problem);
	}

	async inferGiven(given: Partial<Profile>): Promise<Inference> {
		const evidence = await this.#evidence(given, NO_CHANGES, new Set());

		return inferProfile(evidence, given);
	}

	async #infer(stated: LoadedProfile, given: Partial<Profile>, survey: Survey): Promise<void> {
		const before = this.#grounds;

		// Should anything below fail, the next survey starts afresh.
		this.#grounds = undefined;

		const added = this.#addedBy(survey);
		const files = this.manifest.files.size + added.length - survey.gone.length;

		if (before?.stated === stated && (await this.#stillHold(before, survey))) {
			this.#grounds = { ...before, files };

			return;
		}

		const read = new Set<string>();
		const suspects = new Set(survey.suspects.map(({ path }) => path));

		this.#traits.keepOnly((path) => !suspects.has(path));

		const evidence = await this.#evidence(given, survey, read);
		const inference = await inferProfile(evidence, given);

		this.#traits.keepOnly((path) => read.has(path));
		this.#grounds = { stated, evidence, files };

		if (before?.stated !== stated || !isSame(inference, this.current.inference)) {
			this.#take(stated, inference);
		}
	}

	async #stillHold({ evidence, files }: Grounds, survey: Survey): Promise<boolean> {
		const suspects = survey.suspects.map(({ path }) => path);

		return (
			survey.gone.length === 0 &&
			files === this.manifest.files.size &&
			!this.#addedBy(survey).some((path) => evidence.outline.wouldNotice(path)) &&
			evidence.hasWikiFolder === (await this.#hasWikiFolder()) &&
			!(await this.#traits.refresh(suspects, pacer(this.host.clock)))
		);
	}

	/** The vault as the survey found it, less what the person ignores. `read` gathers the notes used. */
	async #evidence(given: Partial<Profile>, survey: Survey, read: Set<string>): Promise<Evidence> {
		const pace = pacer(this.host.clock);
		const isIgnored = matcher(given.ignore ?? []);
		const gone = new Set(survey.gone.map(({ path }) => path));
		const paths = [...this.manifest.files.all().map(({ path }) => path), ...this.#addedBy(survey)];

		return {
			outline: await Outline.of(
				paths.filter((path) => !gone.has(path) && !isIgnored(path)),
				pace,
			),
			hasWikiFolder: await this.#hasWikiFolder(),

			traitsOf: async (path) => {
				read.add(path);
				await pace();

				return this.#traits.get(path);
			},
		};
	}

	#addedBy({ suspects }: Survey): string[] {
		return suspects.map(({ path }) => path).filter((path) => !this.manifest.files.get(path));
	}

	async #hasWikiFolder(): Promise<boolean> {
		return (await this.host.files.stat("wiki")) === "folder";
	}

	#take(stated: LoadedProfile, inference: Inference): void {
		try {
			checkOwnNotes(inference.profile);
			this.current = { ...stated, layout: new Layout(inference.profile), inference };
		} catch (error) {
			if (!(error instanceof SparksError)) throw error;

			this.#refuse(error);
		}
	}

	#refuse(problem: SparksError): void {
		this.current = { layout: this.current.layout, declared: true, warnings: [], problem };
	}
}

function isSame(a: Inference, b: Inference | undefined): boolean {
	return JSON.stringify(a) === JSON.stringify(b);
}
