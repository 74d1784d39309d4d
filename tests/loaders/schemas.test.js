// Ajv takes the schemas under docs/ in its strictest mode.
const assert = require("node:assert/strict");
const path = require("node:path");
const { test } = require("node:test");
const Ajv = require("ajv/dist/2020");
const { generate, readJson } = require("./warren.js");

for (const [name, flags] of [["dungeon", []], ["config", ["--print-config"]]]) {
  test(`the schema of a ${name} is strict`, () => {
    const schema = readJson(path.join(__dirname, `../../docs/${name}.schema.json`));
    const valid = new Ajv({ strict: true }).compile(schema);
    const file = readJson(generate("file.json", "zelda", "--seed=7", "--spawns", ...flags));
    assert.ok(valid(file), JSON.stringify(valid.errors));
    assert.ok(!valid({ ...file, seed: 1.5 }));
  });
}
