@tool
class_name WarrenDungeon
extends RefCounted
## Tiles, rooms, links, doors and markers. Each record is a Dictionary with the fields of warren.h.

var floors: Array[Dictionary] = []
var legend: Array[Dictionary] = []
var rooms: Array[Dictionary] = []
var links: Array[Dictionary] = []
var doors: Array[Dictionary] = []
var markers: Array[Dictionary] = []
var start: int = 0
var moves: int = 4

var _handle := WarrenHandle.new()


## From a .json, .tmx, .tmj or .ldtk file. All that it names must be in or under [param folder].
static func load_file(folder: String, file: String) -> WarrenDungeon:
	return from_result(WarrenHandle.new().run("load", file, JSON.stringify({"files": Warren.files_in(folder)})))


static func from_result(result: Dictionary) -> WarrenDungeon:
	var handle: WarrenHandle = Warren.value_of(result)
	if handle == null:
		return null
	var dungeon := WarrenDungeon.new()
	var all: Dictionary = Warren.value_of(handle.run("contents"))
	for list: String in ["floors", "legend", "rooms", "links", "doors", "markers"]:
		var records: Array = all[list]
		dungeon.set(list, Array(records, TYPE_DICTIONARY, &"", null))
	dungeon.start = all["start"]
	dungeon.moves = all["moves"]
	dungeon._handle = handle
	return dungeon


func fingerprint() -> String:
	return Warren.text_of(_handle.run("fingerprint"))


## The legend's entry for a tile.
func tile(at: Vector2i, floor_index: int = 0) -> Dictionary:
	var value: int = Warren.value_of(_handle.run("tile", at.x, at.y, floor_index), -1)
	return legend[value] if value >= 0 else {}


## Replaces the cells of a layer with one floor. [param atlas] gives atlas coordinates by the name of a
## tile, and leaves out any that it lacks. Without it the cells are those of [method Warren.default_tile_set].
func fill(layer: TileMapLayer, floor_index: int = 0, atlas: Dictionary = {}, source_id: int = 0) -> void:
	if layer == null:
		Warren.fail("expected a TileMapLayer")
		return
	if tile(Vector2i.ZERO, floor_index).is_empty():
		return
	var places: Array[Vector2i] = []
	for kind: Dictionary in legend:
		var picture: int = kind["picture"]
		places.append(atlas.get(kind["name"], -Vector2i.ONE) if atlas else Vector2i(picture & 15, picture >> 4))
	var tiles: PackedByteArray = floors[floor_index]["tiles"]
	var width: int = floors[floor_index]["width"]
	layer.clear()
	for index: int in tiles.size():
		@warning_ignore("integer_division")
		layer.set_cell(Vector2i(index % width, index / width), source_id, places[tiles[index]])


## In any format of the command line.
func export_as(format: String, options: Dictionary = {}) -> PackedByteArray:
	return Warren.value_of(_handle.run("export", format, JSON.stringify(options)), PackedByteArray())


## The report, with its [code]verdict[/code].
func solve(options: Dictionary = {}) -> Dictionary:
	var json := Warren.text_of(_handle.run("solve", JSON.stringify(options)))
	return JSON.parse_string(json) if json else {}


## The faults; null for a graph without tiles.
func audit() -> Variant:
	var json := Warren.text_of(_handle.run("audit"))
	return JSON.parse_string(json) if json else null


## "path", "distances", "sight", "rooms", "links", "autotiles" or "solid".
func query(name: String, floor_index: int, arguments: Array[int] = []) -> PackedInt32Array:
	var result: Dictionary = _handle.callv("run", ["query", name, floor_index] + arguments)
	var bytes: PackedByteArray = Warren.value_of(result, PackedByteArray())
	return bytes.to_int32_array()


## A new game, or one from [method WarrenGame.save].
func play(saved: String = "", options: Dictionary = {}) -> WarrenGame:
	var handle: WarrenHandle = Warren.value_of(_handle.run("game_new", saved, JSON.stringify(options)))
	return WarrenGame.new(handle) if handle else null
