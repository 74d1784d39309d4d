@tool
class_name Warren
## What the classes of the addon share.
##
## A call that fails pushes an error, sets [member last_error], and gives null or an empty value.

const _EXTENSIONS: Array[String] = [
	"json", "txt", "mask", "tmx", "tmj", "tsx", "tsj", "tx", "tj", "tiled-project", "ldtk", "ldtkl",
]

## The message of the latest call that failed.
static var last_error: String = ""


## Every recipe with its options, and the formats.
static func describe() -> Dictionary:
	return JSON.parse_string(text_of(WarrenHandle.new().run("describe")))


## Warren's own plain tiles. An entry of a legend has its place among them as [code]picture[/code].
static func default_tile_set() -> TileSet:
	var png: PackedByteArray = value_of(WarrenHandle.new().run("tileset"))
	var image := Image.new()
	image.load_png_from_buffer(png)
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(image)
	var grid := source.get_atlas_grid_size()
	for y: int in grid.y:
		for x: int in grid.x:
			source.create_tile(Vector2i(x, y))
	var tile_set := TileSet.new()
	tile_set.add_source(source, 0)
	return tile_set


static func fail(message: String) -> void:
	last_error = message
	push_error("Warren: " + message)


static func value_of(result: Dictionary, otherwise: Variant = null) -> Variant:
	if result.has("error"):
		fail(str(result["error"]))
	return result.get("value", otherwise)


static func text_of(result: Dictionary) -> String:
	var bytes: PackedByteArray = value_of(result, PackedByteArray())
	return bytes.get_string_from_utf8()


## From a list of three numbers.
static func vector_of(list: Array) -> Vector3:
	return Vector3(list[0], list[1], list[2])


## The text of each file in and under a folder that a config or a map could name, by its path from there.
static func files_in(folder: String, within: String = "") -> Dictionary:
	var texts := {}
	for file: String in DirAccess.get_files_at(folder.path_join(within)):
		if file.get_extension().to_lower() in _EXTENSIONS:
			texts[within.path_join(file)] = FileAccess.get_file_as_string(folder.path_join(within).path_join(file))
	for child: String in DirAccess.get_directories_at(folder.path_join(within)):
		texts.merge(files_in(folder, within.path_join(child)))
	return texts
