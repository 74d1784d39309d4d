// Draws a temple, asks for a hint, and prints the fingerprint.
import { loadWarren } from "warren-dungeons";

const warren = await loadWarren();
const dungeon = warren.generator({ recipe: "temple" }).generate(7);
const { width, height, tiles } = dungeon.floors[0];
for (let y = 0; y < height; ++y) {
  const row = tiles.subarray(y * width, (y + 1) * width);
  console.log(String.fromCharCode(...row.map((tile) => dungeon.legend[tile].symbol)));
}
console.log(`${dungeon.rooms.length} rooms. First, ${dungeon.play().hint().text}.`);
console.log(dungeon.fingerprint);
