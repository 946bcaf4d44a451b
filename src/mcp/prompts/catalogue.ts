import { ask } from "./ask";
import { brief } from "./brief";
import { ingest } from "./ingest";
import type { Prompt } from "./prompt";
import { tidy } from "./tidy";

export const PROMPTS: readonly Prompt[] = [ingest, brief, tidy, ask];
