import { surviveClosedPipes } from "./output";
import { run } from "./run";

surviveClosedPipes();
void run(process.argv.slice(2));
