// Runs the command line that WARREN names, in a folder that is removed at exit.
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "warren-"));
process.on("exit", () => fs.rmSync(folder, { recursive: true }));

const inFolder = (name) => path.join(folder, name);
const readJson = (file) => JSON.parse(fs.readFileSync(file, "utf8"));

/** Writes the file `name`, and gives its path. */
function generate(name, ...flags) {
  execFileSync(process.env.WARREN, ["generate", ...flags, "-o", inFolder(name)], { stdio: "pipe" });
  return inFolder(name);
}

module.exports = { generate, inFolder, readJson };
