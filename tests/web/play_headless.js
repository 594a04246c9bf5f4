// node play_headless.js SITE_FOLDER: prints the result of the autopilot's journey in the browser.

import { launch } from "./browser.js";
import { Server } from "./server.js";

const server = await Server.open(process.argv[2]);
const browser = await launch();
try {
  const page = await browser.newPage();
  await page.goto(`${server.url}?headless&autopilot`);
  await page.locator("#reload").waitFor({ timeout: 600_000 });
  console.log(await page.locator("#status").textContent());
} finally {
  await browser.close();
  server.close();
}
