// Places a graph's rooms, links and labels so that none covers another.
import dagre from "@dagrejs/dagre";
import { parse } from "jsonc-parser";
import { WarrenError } from "warren-dungeons";

/** @import { Dungeon, Link } from "warren-dungeons" */
/** @import { Diagram, Sign } from "../protocol.js" */

const most = { rooms: 150, links: 250, signs: 8 };
const letter = { width: 7.9, height: 17 };

/** @param {string} text */
function short(text) {
  const letters = [...text.replace("boss_key", "boss key")];
  return letters.length > 24 ? `${letters.slice(0, 23).join("")}\u2026` : letters.join("");
}

/** @type {(names: string[], words: (name: string) => string) => Sign[]} */
function counted(names, words) {
  return [...new Set(names)].map((name) => {
    const count = names.filter((each) => each === name).length;
    return { name, text: short(words(name)) + (count > 1 ? ` \u00d7${count}` : "") };
  });
}

/** @param {Link} link */
function locksOf({ kind, key, cost, needs, anyOf, unless, toggle, on }) {
  return [
    ...counted(key ? Array(cost).fill(key) : [], (name) => `${name} lock`),
    ...counted(needs, (name) => `needs ${name}`),
    ...anyOf.map((list, index) => ({ name: list[0], text: short(`${index > 0 ? "or" : "needs"} ${list.join(" and ")}`) })),
    ...counted(unless, (name) => `shut by ${name}`),
    ...counted(toggle ? [toggle] : [], (name) => `${name} ${on ? "on" : "off"}`),
    ...(kind === "door" ? [] : [{ name: "", text: kind }]),
  ].slice(0, most.signs);
}

/** @type {(lines: string[], margin: number) => {width: number, height: number}} */
function sizeOf(lines, margin) {
  // A wide letter takes the place of two.
  const across = (/** @type {string} */ line) => line.length + (line.match(/[\u2e80-\ud7af]/g)?.length ?? 0);
  return { width: Math.max(0, ...lines.map(across)) * letter.width + 2 * margin, height: lines.length * letter.height + margin };
}

/**
 * @param {Dungeon} dungeon
 * @param {string} text The JSON that it was read from, which has its things unless it has been laid out.
 * @returns {Diagram}
 */
export function layOut({ rooms, links, markers, floors, start }, text) {
  if (rooms.length > most.rooms || links.length > most.links) {
    throw new WarrenError("too_large", `a diagram has at most ${most.rooms} rooms and ${most.links} links; edit this graph as JSON`);
  }
  /** @type {{keys?: string[], items?: string[], levers?: string[]}[]} */
  const written = floors.length === 0 ? parse(text).rooms : rooms.map((_, index) => {
    const [keys, items, levers] = ["key", "item", "lever"].map((wanted) =>
      markers.filter(({ room, kind }) => room === index && kind === wanted).map(({ name }) => name));
    return { keys, items, levers };
  });
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ nodesep: 30, edgesep: 22, ranksep: 36, marginx: 24, marginy: 24 });
  const boxes = rooms.map(({ id, goal }, index) => {
    const { keys, items, levers } = written[index];
    const label = id || `${index}`;
    const signs = [
      ...counted(keys ?? [], (name) => `${name} key`),
      ...counted(items ?? [], (name) => name),
      ...counted(levers ?? [], (name) => `${name} lever`),
    ].slice(0, most.signs);
    const ends = [...(index === start ? ["start"] : []), ...(goal ? ["goal"] : [])].join(", ");
    signs.unshift({ name: "", text: short(label) + (ends && ` (${ends})`) });
    const box = { label, signs, start: index === start, goal, x: 0, y: 0, ...sizeOf(signs.map((sign) => sign.text), 16) };
    graph.setNode(`${index}`, box);
    return box;
  });
  const lines = links.map((link, index) => {
    const signs = locksOf(link);
    const size = signs.length > 0 ? sizeOf(signs.map((sign) => sign.text), 7) : { width: 18, height: 18 };
    const label = `${boxes[link.from].label} to ${boxes[link.to].label}`;
    const line = { label, signs, oneWay: link.oneWay, labelpos: "c", x: 0, y: 0, points: [], ...size };
    graph.setEdge(`${link.from}`, `${link.to}`, line, `${index}`);
    return line;
  });
  dagre.layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, rooms: boxes, links: lines };
}
