@tool
class_name WarrenMap
extends Node2D
## Shows one floor of a dungeon, in the editor too, and makes it again when a property changes.

signal generated(dungeon: WarrenDungeon)

@export var config: WarrenConfig:
	set(value):
		if config:
			config.changed.disconnect(generate)
		config = value
		if config:
			config.changed.connect(generate)
		generate()
## A number or any text.
@export var level_seed: String = "7":
	set(value):
		level_seed = value
		generate()
@export_range(0, 255) var floor_index: int = 0:
	set(value):
		floor_index = value
		_paint()
## If it is unset, Warren's own plain tiles are used.
@export var tile_set: TileSet:
	set(value):
		tile_set = value
		_paint()
## For your tile set: atlas coordinates in its first source, by the name of a tile.
@export var atlas: Dictionary = {}:
	set(value):
		atlas = value
		_paint()

## Null until the node is ready, and while the config is refused.
var dungeon: WarrenDungeon
## It is not saved with the scene.
var layer := TileMapLayer.new()

var _problem: String = ""


func _init() -> void:
	layer.show_behind_parent = true
	add_child(layer, false, Node.INTERNAL_MODE_FRONT)


func _ready() -> void:
	generate()


func generate() -> void:
	if not is_node_ready():
		return
	dungeon = config.generate(level_seed) if config else null
	_problem = "" if dungeon else Warren.last_error if config else "Give it a WarrenConfig."
	update_configuration_warnings()
	_paint()
	if dungeon:
		generated.emit(dungeon)


func _paint() -> void:
	layer.clear()
	if dungeon == null:
		return
	layer.tile_set = tile_set if tile_set else Warren.default_tile_set()
	dungeon.fill(layer, floor_index, atlas if tile_set else {}, layer.tile_set.get_source_id(0))


func _get_configuration_warnings() -> PackedStringArray:
	return [_problem] if _problem else []
