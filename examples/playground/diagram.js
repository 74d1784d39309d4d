// A graph without tiles, in rows by distance from the start. Its groups are named as in the
// library's SVG, so that steps show the same way on both.

const letterWidth = 7.3;
const lineHeight = 17;

/** @param {string} text */
function shortLabel(text) {
  const letters = [...text];
  return letters.length > 24 ? `${letters.slice(0, 23).join("")}\u2026` : text;
}

/**
 * Breadth-first order keeps a room's children side by side. Rooms that no link leads to come last.
 * @param {Diagram} diagram
 * @param {number} start
 */
function rowsOf({ rooms, links }, start) {
  const beside = rooms.map(() => /** @type {number[]} */ ([]));
  for (const { from, to } of links) {
    beside[from].push(to);
    beside[to].push(from);
  }
  /** @type {Map<number, number>} */
  const parents = new Map();
  /** @type {(parent: number, rooms: number[]) => number[]} */
  const adopt = (parent, rooms) => rooms.filter((room) => !parents.has(room) && parents.set(room, parent));
  const rows = [];
  for (const first of [start, ...rooms.keys()]) {
    let row = adopt(start, [first]);
    for (; row.length > 0; row = row.flatMap((room) => adopt(room, beside[room]))) rows.push(row);
  }
  return { rows, parents };
}

/**
 * Lines of text, centred on a point, in a box that fits them.
 * @param {Thing[]} lines
 * @param {number} x
 * @param {number} y
 * @param {number} margin
 */
function plate(lines, x, y, margin) {
  const { width, height } = plateSize(lines, margin);
  const top = y - height / 2;
  return [
    shape("rect", { x: x - width / 2, y: top, width, height, rx: margin + 2 }),
    ...lines.map(({ label, colour }, i) =>
      shape("text", { x, y: top + margin + 13 + i * lineHeight, fill: colour }, shortLabel(label)),
    ),
  ];
}

/**
 * @param {Thing[]} lines
 * @param {number} margin
 */
function plateSize(lines, margin) {
  const letters = lines.reduce((most, { label }) => Math.max(most, shortLabel(label).length), 3);
  return { width: letters * letterWidth + 3 * margin, height: lines.length * lineHeight + 2 * margin };
}

/**
 * The middle of each room. A row is packed in order, each room under the one that leads to it if
 * there is space, and is then shifted so that it leans neither way.
 * @param {Diagram} diagram
 * @param {number} start
 * @param {Thing[][]} lines
 */
function placeRooms(diagram, start, lines) {
  const boxes = lines.map((each) => ({ x: 0, y: 0, row: 0, ...plateSize(each, 8) }));
  const { rows, parents } = rowsOf(diagram, start);
  let [left, right, height] = [0, 0, 0];
  rows.forEach((row, index) => {
    const down = row.reduce((most, room) => Math.max(most, boxes[room].height), 0) + 64;
    let [edge, lean] = [-Infinity, 0];
    for (const room of row) {
      const half = Math.max(boxes[room].width / 2 + 15, 100);
      const wanted = boxes[parents.get(room) ?? start].x;
      const x = Math.max(wanted, edge + half);
      Object.assign(boxes[room], { x, y: height + down / 2, row: index });
      edge = x + half;
      lean += (x - wanted) / row.length;
    }
    for (const box of row.map((room) => boxes[room])) {
      box.x -= lean;
      left = Math.min(left, box.x - box.width / 2);
      right = Math.max(right, box.x + box.width / 2);
    }
    height += down;
  });
  const margin = diagram.links.length < boxes.length ? 40 : 150; // For links that swing aside.
  return { boxes, left: left - margin, width: right - left + 2 * margin, height };
}

/**
 * @param {Diagram} diagram
 * @param {number} start
 */
function drawDiagram(diagram, start) {
  const lines = diagram.rooms.map(({ label, things }) => [{ label, colour: "#f2f0e6" }, ...things]);
  const { boxes, left, width, height } = placeRooms(diagram, start, lines);
  /** @type {Map<string, number>} */
  const parallel = new Map();
  const links = diagram.links.map(({ from, to, oneWay, locks }, index) => {
    const [a, b] = [boxes[from], boxes[to]];
    const pair = `${Math.min(from, to)} ${Math.max(from, to)}`;
    const earlier = parallel.get(pair) ?? 0;
    parallel.set(pair, earlier + 1);
    // A link within a row dips under it, and a second link between two rooms swings aside.
    const level = a.row === b.row;
    const x = (a.x + b.x) / 2 + (level ? 0 : Math.ceil(earlier / 2) * (earlier % 2 ? 90 : -90));
    const y = (a.y + b.y) / 2 + (level ? Math.max(a.height, b.height) / 2 + 22 * (earlier + 1) : 0);
    const bend = `${2 * x - (a.x + b.x) / 2} ${2 * y - (a.y + b.y) / 2}`;
    const arrows = ["\u2192", "\u2193", "\u2190", "\u2191"];
    const arrow = arrows[level ? (b.x > a.x ? 0 : 2) : b.y > a.y ? 1 : 3];
    const signs = oneWay ? [...locks, { label: `one way ${arrow}`, colour: "#f2f0e6" }] : locks;
    return shape(
      "g",
      { class: "link", "data-link": index },
      shape("path", { d: `M${a.x} ${a.y}Q${bend} ${b.x} ${b.y}` }),
      ...(signs.length > 0 ? plate(signs, x, y, 3) : []),
    );
  });
  const rooms = boxes.map(({ x, y }, index) => {
    const role = diagram.goals.includes(index) ? "goal" : index === start ? "start" : "";
    const title = shape("title", {}, diagram.rooms[index].label + (role && ` (${role})`));
    return shape("g", { class: `room ${role}`, "data-room": index }, title, ...plate(lines[index], x, y, 8));
  });
  const viewBox = `${left} 0 ${width} ${height + 20}`;
  const svg = shape("svg", { class: "diagram", viewBox, width, height: height + 20 });
  for (const part of [...links, ...rooms]) svg.append(part);
  return svg;
}
