// Recast judges a scene in the plain kit from its collision alone. The saved dungeon says only which
// tiles to ask about, and where pads and ladders lead.
import assert from "node:assert/strict";
import * as R from "recast-navigation";
import { Box3, Vector3 } from "three";
import { plain } from "./warren.js";

await R.init();

// The steepest stairs rise 0.94 over two voxels, which Recast takes for a ledge unless it can climb that.
const agent = { radius: 0.5, height: 1.8, climb: 1, slope: 65 };
const voxel = { across: 0.25, up: 0.05 };
const sides = 6;

const middleOf = ([x, y, floor]) => new Vector3((x + 0.5) * plain.tile, -floor * plain.storey, (y + 0.5) * plain.tile);
export const boxOf = ({ corners }) => new Box3().setFromPoints(corners);

/** Recast's stages as far as its polygons. Gives what `read` makes of those, and of their voxels. */
function bake(solids, read) {
  const corners = solids.flatMap((solid) => solid.corners);
  const { min, max } = boxOf({ corners });
  const [height, climb] = [agent.height, agent.climb].map((length) => Math.round(length / voxel.up));
  const [log, vertices, triangles, areas] = [new R.RecastBuildContext(), new R.VerticesArray(), new R.TrianglesArray(), new R.TriangleAreasArray()];
  const [field, compact, contours, mesh] = [R.allocHeightfield(), R.allocCompactHeightfield(), R.allocContourSet(), R.allocPolyMesh()];
  const count = corners.length / 3;
  vertices.copy(corners.flatMap((corner) => corner.toArray()));
  triangles.copy([...corners.keys()]);
  areas.copy(new Uint8Array(count));
  const grid = R.calcGridSize(min.toArray(), max.toArray(), voxel.across);
  assert(R.createHeightfield(log, field, grid.width, grid.height, min.toArray(), max.toArray(), voxel.across, voxel.up));
  R.markWalkableTriangles(log, agent.slope, vertices, corners.length, triangles, count, areas);
  assert(R.rasterizeTriangles(log, vertices, corners.length, triangles, areas, count, field, climb));
  R.filterLowHangingWalkableObstacles(log, climb, field);
  R.filterLedgeSpans(log, height, climb, field);
  R.filterWalkableLowHeightSpans(log, height, field);
  assert(R.buildCompactHeightfield(log, height, climb, field, compact));
  assert(R.erodeWalkableArea(log, agent.radius / voxel.across, compact));
  assert(R.buildRegionsMonotone(log, compact, 0, 0, 0));
  assert(R.buildContours(log, compact, 1.3, 0, contours, R.Recast.RC_CONTOUR_TESS_WALL_EDGES));
  assert(R.buildPolyMesh(log, contours, sides, mesh));

  // The region of polygons that lies on the floor in the middle of a tile, or 0.
  const result = read(mesh, (tile) => {
    const { x, y, z } = middleOf(tile).sub(min);
    const cell = compact.cells(Math.floor(x / voxel.across) + Math.floor(z / voxel.across) * grid.width);
    const spans = Array.from({ length: cell.count() }, (_, i) => compact.spans(cell.index() + i));
    return spans.find((span) => Math.abs(span.y() * voxel.up - y) < 0.15)?.reg() ?? 0;
  });
  for (const each of [log, vertices, triangles, areas]) each.destroy();
  R.freeHeightfield(field);
  R.freeCompactHeightfield(compact);
  R.freeContourSet(contours);
  R.freePolyMesh(mesh);
  return result;
}

/** For each tile, a number for its connected part of the navmesh; or 0 if it has none. */
function partsOf(solids, tiles, jumps = []) {
  return bake(solids, (mesh, regionOf) => {
    const leaders = new Map();
    const partOf = (region) => {
      while (leaders.has(region)) region = leaders.get(region);
      return region;
    };
    const join = (a, b) => a && b && partOf(a) !== partOf(b) && leaders.set(partOf(a), partOf(b));
    for (let polygon = 0; polygon < mesh.npolys(); ++polygon) {
      for (let side = 0; side < sides; ++side) {
        const neighbour = mesh.polys((2 * polygon + 1) * sides + side);
        if (neighbour < mesh.npolys()) join(mesh.regs(polygon), mesh.regs(neighbour));
      }
    }
    for (const ends of jumps) join(...ends.map(regionOf));
    return new Map(tiles.map((tile) => [`${tile}`, partOf(regionOf(tile))]));
  });
}

/** The tiles of the map that one can walk to from `from`, nearest first, and never onto `barred`. */
function walk(level, from, barred, jumps = []) {
  const tiles = new Map([[`${from}`, from]]);
  for (const [name, [x, y, floor]] of tiles) {
    const landings = jumps.filter((ends) => ends.some((end) => `${end}` === name)).flat();
    for (const next of [[x + 1, y, floor], [x - 1, y, floor], [x, y + 1, floor], [x, y - 1, floor], ...landings]) {
      const glyph = level.floors[next[2]].rows[next[1]]?.[next[0]];
      if (level.legend[glyph]?.walkable && !barred.has(`${next}`)) tiles.set(`${next}`, next);
    }
  }
  return [...tiles.values()];
}

function* tilesUnder({ at: [x, y, floor], size: [width, height] = [1, 1] }) {
  for (let i = 0; i < width * height; ++i) yield [x + (i % width), y + Math.floor(i / width), floor];
}

/**
 * With the doors open: the rooms that are `unreached`, and any other free tiles that are `cutOff`.
 * With them shut: the pairs of rooms that are `joined`. Also the run of each of the `stairs`, which
 * is 0 for a ladder, and the number of `tiles` asked about.
 */
export function judge(level, solids) {
  const jumping = level.links.filter(({ kind }) => kind === "stairs" || kind === "portal");
  const ramps = solids.filter(({ collider }) => collider === "ramp").map(boxOf);
  const rampAt = (tile) => ramps.find((box) => box.clone().expandByScalar(0.01).containsPoint(middleOf(tile)));
  const runOf = ({ kind, doors }) => {
    const size = kind === "stairs" && rampAt(doors[0])?.getSize(new Vector3());
    return size ? Math.round(Math.max(size.x, size.z) / plain.tile) : 0;
  };
  const furniture = new Set(level.markers.filter(({ blocks }) => blocks).flatMap((marker) => [...tilesUnder(marker)]).map(String));
  const doors = level.links.filter((link) => !jumping.includes(link)).flatMap((link) => link.doors.map(String));
  const isFree = (tile) => !rampAt(tile) && !furniture.has(`${tile}`);
  const barred = new Set([...furniture, ...doors]);
  const rooms = level.rooms.map(({ at }) => walk(level, at, barred).filter(isFree));

  // A window onto an endless dungeon may be in several parts. Any other level is walked from one room.
  const walks = [];
  for (const { at } of level.recipe === "endless" ? level.rooms : level.rooms.slice(0, 1)) {
    if (!walks.flat().some((tile) => `${tile}` === `${at}`)) walks.push(walk(level, at, furniture, jumping.map((link) => link.doors)).filter(isFree));
  }
  const fixed = solids.filter(({ collider }) => collider !== "door" && collider !== "hatch");
  const open = partsOf(fixed, walks.flat(), jumping.filter((link) => runOf(link) === 0).map((link) => link.doors));
  const reached = new Set(walks.flatMap((tiles) => tiles.filter((tile) => open.get(`${tile}`) && open.get(`${tile}`) === open.get(`${tiles[0]}`))).map(String));

  const shut = partsOf(solids, rooms.flat());
  const owners = new Map();
  const joined = [];
  rooms.forEach((tiles, room) => {
    for (const part of new Set(tiles.map((tile) => shut.get(`${tile}`)))) {
      if (part && owners.has(part)) joined.push([owners.get(part), room]);
      owners.set(part, room);
    }
  });
  return {
    unreached: [...rooms.keys()].filter((room) => !reached.has(`${rooms[room][0]}`)),
    cutOff: walks.flat().map(String).filter((tile) => !reached.has(tile)),
    joined,
    stairs: jumping.filter(({ kind }) => kind === "stairs").map(runOf),
    tiles: open.size,
  };
}
