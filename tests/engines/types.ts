// The package's types take what is right, and refuse what is wrong.
import { Dungeon, loadWarren, Room } from "warren-dungeons";

const dungeon: Dungeon = (await loadWarren()).generator({ recipe: "temple" }).generate(7n);
const room: Room = dungeon.rooms[dungeon.links[0].to];
export const tiles: Uint8Array = dungeon.floors[room.floor].tiles;
export const safe: boolean = dungeon.solve({ budget: 10 }).verdict === "safe";
export const furnished: [string, string, number] = [room.theme, dungeon.markers[0].facing, dungeon.markers[0].width];
export const built: [string, string, number] = [dungeon.pieces({ run: 1 }).pieces[0].role, dungeon.pieces().colliders[0].kind, dungeon.scene().placements[0].at[2]];
export const about: [string, string[], number | undefined] = [dungeon.story.name, dungeon.story.held, dungeon.purposeOf(2)?.opens[0]];
export const jumps: [number | undefined, number, number] = [dungeon.gravity?.jump, dungeon.solve({ at: [1, 2, 0] }).route[0].to[1], dungeon.sureMoves({ jump: 1, gap: 2 })[0].rise];
// @ts-expect-error
dungeon.sureMoves({ leap: 1 });
// @ts-expect-error
dungeon.pieces({ walls: "thin" });
// @ts-expect-error
dungeon.play().walk("up");
// @ts-expect-error
export const role: number = room.role;
