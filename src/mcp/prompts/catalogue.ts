import { ask } from "./ask";
import { brief } from "./brief";
import { find } from "./find";
import { ingest } from "./ingest";
import { learn } from "./learn";
import type { Prompt } from "./prompt";
import { tidy } from "./tidy";

export const PROMPTS: readonly Prompt[] = [ingest, brief, tidy, ask, learn, find];
