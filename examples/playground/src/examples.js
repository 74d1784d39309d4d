// Finished work to start from, one for each kind of game.
import { firstWork } from "./work.js";

/** @import { Work } from "./work.js" */
/** @typedef {{name: string, about: string, work: Work}} Example */

const floor = `{
  "start": "lift",
  "goals": ["boss"],
  "rooms": [
    {"id": "lift"},
    {"id": "foyer"},
    {"id": "gallery"},
    {"id": "plaza"},
    {"id": "range"},
    {"id": "depot", "keys": ["small"]},
    {"id": "shop", "role": "shop"},
    {"id": "chest", "role": "treasure"},
    {"id": "pit"},
    {"id": "armoury", "items": ["boss_key"]},
    {"id": "bunker"},
    {"id": "approach"},
    {"id": "boss", "role": "boss"}
  ],
  "links": [
    {"from": "lift", "to": "foyer"},
    {"from": "foyer", "to": "gallery"},
    {"from": "gallery", "to": "plaza"},
    {"from": "plaza", "to": "range"},
    {"from": "range", "to": "foyer"},
    {"from": "range", "to": "depot"},
    {"from": "gallery", "to": "shop"},
    {"from": "plaza", "to": "pit"},
    {"from": "pit", "to": "armoury"},
    {"from": "armoury", "to": "bunker"},
    {"from": "bunker", "to": "plaza"},
    {"from": "pit", "to": "chest", "key": "small"},
    {"from": "bunker", "to": "approach"},
    {"from": "approach", "to": "boss", "needs": ["boss_key"]}
  ]
}
`;

/** @type {(name: string, about: string, own: Partial<Work>) => Example} */
const example = (name, about, own) => ({ name, about, work: { ...firstWork, ...own } });

export const examples = [
  example("Roguelike", "Caverns, lakes and locked vaults", {
    recipe: "delve", flags: { delve: { size: "64x44", furnish: "true", secret_doors: "15" } },
  }),
  example("Shooter", "Arenas that shut, from a graph", {
    mode: "graph", drawn: true, view: "map", graph: floor, flags: { flow: { shutters: "70", furnish: "true" } },
  }),
  example("Adventure", "A temple of items, keys and a boss", {
    flags: { temple: { items: "hookshot,bombs", furnish: "true" } }, look: { solution: "true" },
  }),
  example("Metroidvania", "Side view: gates, abilities and jumps", {
    recipe: "metroidvania", view: "map", flags: { metroidvania: { rooms: "14" } },
  }),
  example("3D crawler", "Furnished halls to orbit and walk", {
    recipe: "bsp", view: "scene", flags: { bsp: { size: "44x32", least_side: "5", locks: "2", spawns: "true", furnish: "true" } },
  }),
];
