// node browser_motion.mjs PAGE_FOLDER USER_AGENT SIGN: prints, as an input script, what the web page
// makes of a phone that lies flat and is then leant right and away. SIGN is the browser's for gravity.
import { readFileSync } from "node:fs";

const [folder, userAgent, sign] = process.argv.slice(2);
let deliver, seconds;
Object.defineProperty(globalThis, "navigator", { value: { userAgent, maxTouchPoints: 5 } });
globalThis.window = { addEventListener: (_, listener) => (deliver = listener) };

const source = readFileSync(`${folder}/motion.js`).toString("base64");
const { Motion } = await import(`data:text/javascript;base64,${source}`);
new Motion(({ kind, values }) => console.log(seconds, kind, ...values)).listen(true);

for (seconds = 0; seconds < 3; seconds += 0.5) {
  const [x, y, z] = (seconds < 1 ? [0, 0, 9.81] : [-1.7, -1.7, 9.51]).map((part) => part * Number(sign));
  deliver({ accelerationIncludingGravity: { x, y, z }, rotationRate: null });
}
