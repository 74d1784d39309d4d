// Two faces flicker if they overlap in one plane, look the same way, and differ in colour.
import { Triangle, Vector3 } from "three";

// In a plane, two triangles are apart if an edge of either has the other wholly outside it.
function isApart(one, other, normal) {
  return one.some((from, i) => {
    const outward = one[(i + 1) % 3].clone().sub(from).cross(normal).normalize();
    return other.every((corner) => corner.clone().sub(from).dot(outward) > -1e-3);
  });
}

/** The names of the meshes that flicker, in pairs. */
export function flickering(meshes) {
  const planes = new Map();
  for (const { node, corners } of meshes) {
    for (let i = 0; i < corners.length; i += 3) {
      const face = corners.slice(i, i + 3);
      const normal = new Triangle(...face).getNormal(new Vector3());
      const plane = `${[...normal, normal.dot(face[0])].map((number) => Math.round(number * 500))}`;
      if (!planes.has(plane)) planes.set(plane, new Map());
      const colours = planes.get(plane);
      const colour = node.material.color.getHex();
      if (!colours.has(colour)) colours.set(colour, []);
      colours.get(colour).push({ node, face, normal });
    }
  }
  const pairs = new Set();
  for (const colours of planes.values()) {
    const earlier = [];
    for (const faces of colours.values()) {
      for (const a of faces) {
        for (const b of earlier) {
          if (a.face[0].distanceTo(b.face[0]) < 24 && !isApart(a.face, b.face, a.normal) && !isApart(b.face, a.face, a.normal)) pairs.add(`${a.node.name} and ${b.node.name}`);
        }
      }
      earlier.push(...faces);
    }
  }
  return [...pairs];
}
