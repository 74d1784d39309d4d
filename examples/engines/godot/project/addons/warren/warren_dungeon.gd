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
## With [param figures] it is read in side view, and a .txt file is a sketch.
static func load_file(folder: String, file: String, figures: Dictionary = {}) -> WarrenDungeon:
	var options := {"files": Warren.files_in(folder), "figures": figures}
	return from_result(WarrenHandle.new().run("load", file, JSON.stringify(options)))


static func from_result(result: Dictionary) -> WarrenDungeon:
	var handle: WarrenHandle = Warren.value_of(result)
	if handle == null:
		return null
	var dungeon := WarrenDungeon.new()
	var all: Dictionary = Warren.value_of(handle.run("contents"))
	for list: String in ["floors", "legend", "rooms", "links", "doors", "markers"]:
		var records: Array = all[list]
		dungeon.set(list, Array(records, TYPE_DICTIONARY, &"", null))
	for id: int in dungeon.rooms.size():
		dungeon.rooms[id]["theme"] = Warren.value_of(handle.run("room_theme", id))
	for id: int in dungeon.markers.size():
		var details: Dictionary = Warren.value_of(handle.run("marker_details", id))
		dungeon.markers[id].merge(details)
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
	_warn_of_slips(atlas)
	var tiles: PackedByteArray = floors[floor_index]["tiles"]
	var width: int = floors[floor_index]["width"]
	layer.clear()
	for index: int in tiles.size():
		@warning_ignore("integer_division")
		layer.set_cell(Vector2i(index % width, index / width), source_id, places[tiles[index]])


## Replaces the cells of a layer with one layer of the art of rooms that were drawn in Tiled or LDtk.
## [param sources] gives a source's id in the layer's tile set by the name of a tileset; by default it is 0.
func fill_art(layer: TileMapLayer, art: String, floor_index: int = 0, sources: Dictionary = {}) -> void:
	if layer == null or layer.tile_set == null:
		Warren.fail("expected a TileMapLayer with a tile set")
		return
	var map := _as_tiled(layer.tile_set.tile_size)
	var cells: Array = _tiled_layer(map, art, floor_index).get("data", [])
	if cells.is_empty():
		if map:
			Warren.fail("the rooms have no layer of art named %s on floor %d" % [art, floor_index])
		return
	layer.clear()
	var width: int = map["width"]
	for index: int in cells.size():
		var cell: int = cells[index]
		var turn := (
			(TileSetAtlasSource.TRANSFORM_FLIP_H if cell & 1 << 31 else 0)
			| (TileSetAtlasSource.TRANSFORM_FLIP_V if cell & 1 << 30 else 0)
			| (TileSetAtlasSource.TRANSFORM_TRANSPOSE if cell & 1 << 29 else 0)
		)
		for tileset: Dictionary in map["tilesets"]:
			var id: int = (cell & (1 << 28) - 1) - int(tileset["firstgid"])
			var columns: int = tileset["columns"]
			if id >= 0 and id < tileset["tilecount"]:
				@warning_ignore("integer_division")
				layer.set_cell(
					Vector2i(index % width, index / width), sources.get(tileset["name"], 0),
					Vector2i(id % columns, id / columns), turn
				)


## For each marker, its properties by name, with those of the object in Tiled or LDtk that it came of.
## [param tile_size] is that of the rooms' art.
func marker_properties(tile_size: Vector2i = Vector2i(16, 16)) -> Array[Dictionary]:
	var map := _as_tiled(tile_size)
	var objects: Array[Array] = []
	for floor_index: int in floors.size():
		objects.append(_tiled_layer(map, "markers", floor_index).get("objects", []))
		objects[-1].reverse()
	var all: Array[Dictionary] = []
	for marker: Dictionary in markers if map else []:
		all.append({})
		for property: Dictionary in objects[marker["floor"]].pop_back()["properties"]:
			all[-1][property["name"]] = int(property["value"]) if property["type"] == "int" else property["value"]
	return all


## The game's own fields of a [code]"room"[/code] or a [code]"link"[/code]. Every number is a float.
func fields(of: String, index: int) -> Dictionary:
	var json := Warren.text_of(_handle.run("field", of, index))
	return JSON.parse_string(json) if json else {}


## In any format of the command line.
func export_as(format: String, options: Dictionary = {}) -> PackedByteArray:
	return Warren.value_of(_handle.run("export", format, JSON.stringify(options)), PackedByteArray())


## The report, with its [code]verdict[/code] and, in side view, its [code]route[/code]. From the middle of play,
## give [method WarrenGame.save] as the option [code]saved[/code], and the player's tile as [code]at[/code].
func solve(options: Dictionary = {}) -> Dictionary:
	var json := Warren.text_of(_handle.run("solve", JSON.stringify(options)))
	return JSON.parse_string(json) if json else {}


## The [code]name[/code] of a temple's story, or "", and the items [code]held[/code] at the start.
func story() -> Dictionary:
	var json := Warren.text_of(_handle.run("story"))
	return JSON.parse_string(json) if json else {}


## The [code]purpose[/code] of a marker's key, item or lever, such as "seal", and the links that it [code]opens[/code]
## and [code]shuts[/code]. Empty for any other marker.
func purpose_of(marker: int) -> Dictionary:
	var json := Warren.text_of(_handle.run("purpose_of", marker))
	if not json.begins_with("{"):
		return {}
	var found: Dictionary = JSON.parse_string(json)
	for list: String in ["opens", "shuts"]:
		var numbers: Array = found[list]
		found[list] = Array(PackedInt32Array(numbers))
	return found


## The figures and [code]abilities[/code] of a side-view level; empty for any other. Every number is a float.
func gravity() -> Dictionary:
	var json := Warren.text_of(_handle.run("gravity"))
	return JSON.parse_string(json) if json.begins_with("{") else {}


## Every sure move of a body with these figures; by default, the level's own. Every number is a float.
func sure_moves(figures: Dictionary = {}) -> Array:
	var json := Warren.text_of(_handle.run("sure_moves", JSON.stringify(figures) if figures else ""))
	return JSON.parse_string(json) if json else []


## The faults; null for a graph without tiles.
func audit() -> Variant:
	var json := Warren.text_of(_handle.run("audit"))
	return JSON.parse_string(json) if json else null


## "path", "distances", "sight", "rooms", "links", "autotiles" or "solid".
func query(name: String, floor_index: int, arguments: Array[int] = []) -> PackedInt32Array:
	var result: Dictionary = _handle.callv("run", ["query", name, floor_index] + arguments)
	var bytes: PackedByteArray = Warren.value_of(result, PackedByteArray())
	return bytes.to_int32_array()


## Its [code]pieces[/code] and [code]colliders[/code] in tiles, to place prefabs of your own by.
## The options are [code]walls[/code] and [code]run[/code].
func pieces(options: Dictionary = {}) -> Dictionary:
	return Warren.value_of(_handle.run("pieces", JSON.stringify(options)), {})


## What [WarrenScene] builds from. [param kit] is the text of a kit's file, or empty for the plain kit.
## The seed picks its variants; by default, the dungeon's own. Every number is a float.
func scene(kit: String = "", variants_seed: String = "") -> Dictionary:
	var json := Warren.text_of(_handle.run("scene", kit, variants_seed))
	return JSON.parse_string(json) if json else {}


## A new game, or one from [method WarrenGame.save].
func play(saved: String = "", options: Dictionary = {}) -> WarrenGame:
	var handle: WarrenHandle = Warren.value_of(_handle.run("game_new", saved, JSON.stringify(options)))
	return WarrenGame.new(handle) if handle else null


# Empty if it fails. An export needs an atlas with the art's size of tile, though nothing here reads its picture.
func _as_tiled(tile_size: Vector2i) -> Dictionary:
	var tiles := {}
	for kind: Dictionary in legend:
		if kind["name"]:
			tiles[kind["name"]] = 0
	var size: Array[int] = [tile_size.x, tile_size.y]
	var atlas := {"image": "none.png", "image_size": size, "tile_size": size, "tiles": tiles}
	var json := export_as("tmj", {"atlas": atlas}).get_string_from_utf8()
	return JSON.parse_string(json) if json else {}


static func _tiled_layer(map: Dictionary, name: String, floor_index: int) -> Dictionary:
	for layer: Dictionary in map.get("layers", []):
		if layer["name"] == (name if floor_index == 0 else "%s %d" % [name, floor_index]):
			return layer
	return {}


# An atlas may name tiles that only other dungeons have, so only a near miss is remarked on.
func _warn_of_slips(atlas: Dictionary) -> void:
	var names: Array = legend.map(func(kind: Dictionary) -> String: return kind["name"])
	for given: Variant in atlas:
		for known: String in names:
			if given not in names and known not in atlas and known.similarity(str(given).to_lower()) > 0.7:
				push_warning("Warren: the atlas has %s, but the tile is named %s" % [given, known])
