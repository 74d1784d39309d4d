// The rules of a side-view level, for a body that the page moves.
import { WarrenError } from "warren-dungeons";

/** @import { Gravity, Place } from "warren-dungeons" */
/** @import { Contact, Course, Run, Tile } from "../protocol.js" */
/** @import { Subject } from "./subject.js" */

/** @type {(tile: Tile) => Place} */
const placeOf = ({ x, y, floor }) => [x, y, floor];

export class Rules {
  #subject;
  #level;
  #gravity;
  #game;
  #rooms;
  /** The tiles of the doors that the game must shut. */ #leaves;
  /** @type {Set<number>} Links, as the player last saw them. */ #open = new Set();
  #text = "arrows run and climb, Space jumps, and Up uses a lever";
  #won = false;

  /** @param {Subject} subject It is freed with this. */
  constructor(subject) {
    const level = subject.tiled;
    this.#subject = subject;
    this.#level = level;
    this.#gravity = /** @type {Gravity} */ (level.gravity);
    this.#game = level.play();
    this.#rooms = level.floors.map((_, floor) => level.query("rooms", floor));
    const abilities = this.#gravity.abilities?.map(({ item }) => item) ?? [];
    // A hole in a floor is never shut. Nor is an arch that needs only abilities, as its own tiles take them.
    this.#leaves = level.doors.filter(({ link, faces }) => {
      const { kind, locked, oneWay, needs, key, toggle } = level.links[link];
      if (this.#carries(link)) return false;
      if (!locked) return oneWay && !(kind === "drop" && faces === "south");
      return kind !== "arch" || key || toggle || needs.length === 0 || !needs.every((item) => abilities.includes(item));
    });
  }

  free() {
    this.#game.free();
    this.#subject.free();
  }

  /** @returns {Course} */
  get course() {
    const { floors, legend, markers } = this.#level;
    const stuffs = legend.map(({ name, walkable }) =>
      (["spikes", "pit", "chasm", "lava"].includes(name) ? "deadly" : name === "platform" || name === "ladder" ? name : walkable ? "air" : "solid"));
    const start = markers.find(({ kind }) => kind === "start");
    if (!start) throw new WarrenError("bad_input", "the level has no start");
    return { floors, stuffs, start: placeOf(start) };
  }

  /** @returns {Run} */
  get run() {
    const [{ links, markers }, game] = [this.#level, this.#game];
    const { status } = game;
    links.forEach(({ from, to }, id) => {
      if (from === status.room || to === status.room) this.#open[game.barrier(id) === "none" ? "add" : "delete"](id);
    });
    const shut = [...this.#leaves.filter(({ link }) => !this.#open.has(link)), ...markers.filter(({ blocks }) => blocks)];
    const gained = this.#gravity.abilities?.filter(({ item }) => status.items.includes(item)) ?? [];
    const figures = { ...this.#gravity };
    for (const name of /** @type {const} */ (["jump", "gap", "fall", "air_jumps"])) {
      const own = figures[name] ?? (name === "fall" ? Infinity : 0);
      figures[name] = Math.max(own, ...gained.map((each) => each[name] ?? 0));
    }
    figures.drop_through ||= gained.some((each) => each.drop_through);
    return {
      status, figures, text: this.#won ? "you have won" : this.#text, open: [...this.#open], shut: shut.map((tile) => `${placeOf(tile)}`),
      taken: markers.flatMap(({ kind }, id) => ((kind === "key" || kind === "item") && game.isTaken(id) ? [id] : [])),
    };
  }

  /**
   * @param {Contact} contact
   * @returns {Run}
   */
  follow({ cell, tiles, pushed, uses }) {
    const { floors, markers, doors } = this.#level;
    const [x, y, floor] = cell;
    /** @type {(among: [number, number][], tile: Tile) => boolean} */
    const has = (among, tile) => tile.floor === floor && among.some(([column, row]) => column === tile.x && row === tile.y);
    this.#enter(this.#rooms[floor][y * floors[floor].width + x] ?? -1);
    markers.forEach((marker, id) => {
      if (!has(tiles, marker)) return;
      this.#won ||= marker.kind === "goal";
      if (marker.kind === "lever" ? !uses : !["key", "item"].includes(marker.kind) || this.#game.isTaken(id)) return;
      this.#enter(marker.room);
      this.#game.touch(id);
      this.#text = marker.kind === "lever" ? `you flip ${marker.name}` : `you take ${marker.kind === "key" ? `a ${marker.name} key` : marker.name}`;
    });
    const door = this.#leaves.find((each) => has(pushed, each));
    if (door) this.#opens(door.link);
    if (!uses) return this.run;
    const pad = doors.find((each) => this.#carries(each.link) && has([[x, y]], each));
    const end = pad && this.#opens(pad.link) ? doors.find((each) => each.link === pad.link && each !== pad) : undefined;
    const own = this.#gravity.moves?.find(({ from, needs }) => `${from}` === `${cell}` && (!needs || this.#game.status.items.includes(needs)));
    return { ...this.run, to: end ? placeOf(end) : own?.to };
  }

  /**
   * The next sure moves, from where the player is and with what they hold.
   * @param {Place} at
   * @returns {Run}
   */
  way(at) {
    const { verdict, route } = this.#level.solve({ saved: this.#game.save(), at, warp_to_start: this.#subject.job.warp });
    this.#text = route.length > 0 ? "follow the line" : verdict === "unsolvable" ? "no play wins from here" : "there is no sure way from here";
    return { ...this.run, way: [at, ...route.slice(0, 60).map(({ to }) => to)] };
  }

  /** @param {number} link */
  #carries(link) {
    return ["stairs", "portal"].includes(this.#level.links[link].kind);
  }

  /**
   * It spends keys if it must.
   * @param {number} link
   */
  #opens(link) {
    const { key, cost, needs } = this.#level.links[link];
    const barrier = this.#game.barrier(link);
    if (barrier === "key" && this.#game.status.keys.filter((each) => each === key).length >= cost) {
      this.#game.play({ action: "unlock", link });
      this.#text = `you spend a ${key} key`;
    } else if (barrier !== "none") {
      this.#text = barrier === "key" ? `it takes a ${key} key` : barrier === "wrong_side" ? "it does not open from this side"
        : needs.length > 0 ? `it needs ${needs.join(" and ")}` : "it is shut";
    }
    return this.#game.barrier(link) === "none";
  }

  /**
   * The tiles say where the player is. With other figures, that may be where the graph has no way.
   * @param {number} room
   */
  #enter(room) {
    if (room < 0 || room === this.#game.status.room) return;
    const saved = JSON.parse(this.#game.save());
    const before = this.#game;
    this.#game = this.#level.play(JSON.stringify({ ...saved, room: this.#level.rooms[room].id || room }));
    before.free();
  }
}
