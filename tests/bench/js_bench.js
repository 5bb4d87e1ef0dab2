// The bytes of a sheet's JavaScript export beside the same pixels as an optimised PNG, each alone in
// a zip. It takes PNG files, or else cuts sheets of 128×112 from the shared test data.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { dabble, root, skipSuite, temporaryFolder } from "../browser/support.js";

/** The two headers and the end record of an archive that holds `a.js`. */
const zipHeaders = 30 + 46 + 22 + 2 * "a.js".length;

function cutSheets() {
  const folder = path.join(root, "..", "shared", "testdata", "sheets");
  if (!fs.existsSync(folder)) skipSuite("name some PNG files.");
  return ["kenney_tiny-dungeon_16px.png", "kenney_tiny-town_16px.png", "buch-outdoor.png",
          "SunnyLand_by_Ansimuz-extended.png", "Inca_front_by_Kronbits-extended.png"].map((name) => {
    const cut = path.join(temporaryFolder(), name);
    execFileSync("convert", [path.join(folder, name), "-crop", "128x112+0+0", "+repage", cut]);
    return cut;
  });
}

for (const sheet of process.argv.length > 2 ? process.argv.slice(2) : cutSheets()) {
  const folder = temporaryFolder();
  const [project, script, drawn, best] =
    ["game", "a.js", "drawn.png", "best.png"].map((name) => path.join(folder, name));
  fs.copyFileSync(sheet, path.join(folder, "sheet.png"));
  dabble("new", project);
  dabble("import", project, path.join(folder, "sheet.png"), "--colors", "8");
  dabble("render", project, "--sprite", "sheet", "-o", drawn);
  execFileSync("zopflipng", ["-m", "--filters=01234mepb", "--lossy_transparent", drawn, best]);
  execFileSync("optipng", ["-quiet", "-o7", "-strip", "all", drawn]);
  const [usual, least] = [drawn, best].map((file) => zipHeaders + fs.statSync(file).size);
  const sizes = ["arithmetic", "base64", "latin1"].map((encoding) => {
    dabble("export", project, "--format", "js", "--encoding", encoding, "-o", script);
    const zipped = zipHeaders + execFileSync("zopfli", ["--deflate", "-c", script]).length;
    const shares = [usual, least].map((png) => `${(100 * zipped / png).toFixed(1)}%`);
    return `${encoding} ${zipped} (${shares.join(", ")})`;
  });
  console.log(`${path.basename(sheet)}: optipng ${usual}, zopflipng ${least}; ${sizes.join(", ")}`);
}
