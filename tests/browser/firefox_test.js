import { testBrowser } from "./every_browser.js";

await testBrowser("firefox");
