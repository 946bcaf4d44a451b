#!/usr/bin/env node
import { join } from "node:path";
import { isHookEvent } from "../companion/hooks/events";
import { runBundle } from "./code-cache";

const args = process.argv.slice(2);
const wantsHelp = args.includes("--help") || args.includes("-h");

// A hook runs before every prompt, and cannot afford to parse the whole command.
const isHook = args[0] === "hook" && isHookEvent(args[1]) && !wantsHelp;

if (isHook) runBundle(join(__dirname, "hook.js"), `hook-${args[1]}`);
else runBundle(join(__dirname, "command.js"));
