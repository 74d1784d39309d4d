extends SceneTree
## Fills a layer with a temple, asks for a hint, and prints the fingerprint.


func _init() -> void:
	var config := WarrenConfig.new()
	config.json = '{"recipe": "temple"}'
	var dungeon := config.generate(7)

	var layer := TileMapLayer.new()
	layer.tile_set = Warren.default_tile_set()
	dungeon.fill(layer)
	print("%d cells and %d doors. First, %s." % [
		layer.get_used_cells().size(), dungeon.doors.size(), dungeon.play().hint()["text"]])
	print(dungeon.fingerprint())
	layer.free()
	quit()
