// What a new file of each kind begins as.
import { putting } from "./dropping.js";
import { recipeOf } from "./work.js";

/** @import { Catalogue } from "warren-dungeons" */
/** @import { Store } from "./store.js" */
/** @typedef {"templates" | "themes" | "mask" | "pattern_file" | "config"} Kind */

const room = `spot m monster
chance w 50 water

room cistern mirror
######+######
#~w.......w~#
#w....m....w#
#...........#
+...........+
#...........#
#w...m.m...w#
#~w.......w~#
######+######
`;

const sketch = `; S start, G goal, = platform, H ladder, ^ spikes.
; The pit is a trap: try a jump of 4.
key k gold
door K key gold
item w wings
ability wings air_jumps 1

...............#........
...............#........
...............#.......G
..k............#.....###
.===...........#.....###
...............K.....###
S..............K..w..###
######...###############
######...###############
######...###############
######...###############
########################
`;

/** @type {(width: number, height: number) => string} */
const oval = (width, height) => Array.from({ length: height }, (_, y) =>
  Array.from({ length: width }, (_, x) => (Math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1) < 1 ? "." : "#")).join("")).join("\n");

/**
 * Writes one, puts it to use, and opens it.
 * @param {Store} store
 * @param {Catalogue} catalogue
 * @param {Kind | "sketch"} kind
 * @param {string} recipe The one that it is for, if that can take it.
 */
export function writeSample(store, catalogue, kind, recipe = recipeOf(store.work)) {
  const [stem, extension, text] = {
    templates: ["rooms", "txt", room],
    themes: ["themes", "txt", catalogue.themes],
    // A temple's mask is of screens, and a delve's of tiles.
    mask: ["mask", "txt", recipe === "temple" ? oval(11, 9) : oval(44, 30)],
    pattern_file: ["patterns", "txt", "pattern two_paths  S-A-G, S-B-G\npattern toll_road  S-G[key]prize, G>fierce-key>S\n"],
    config: ["config", "json", '{\n  "recipe": "temple",\n  "rooms": 24,\n  "items": ["hookshot", "bombs"]\n}\n'],
    sketch: ["sketch", "txt", sketch],
  }[kind];
  const use = kind === "sketch" ? "level" : kind;
  let name = `${stem}.${extension}`;
  for (let number = 2; store.work.files.some((file) => file.name === name); ++number) name = `${stem}${number}.${extension}`;
  store.edit({ ...putting(store.work, catalogue, { name, text, use, recipes: [] }, use === "config" ? "temple" : recipe), mode: "files", file: name });
}
