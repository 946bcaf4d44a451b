// The built plugin on the stand-in, whose cache stands still so that its own parsing is not counted.
import { startPlugin } from "../../test/support/plugin";

void startPlugin(process.argv[2]).then(({ url, token }) => {
	console.log(JSON.stringify({ url, token }));
});
