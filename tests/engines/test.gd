extends SceneTree
## Checks the records, the errors, the demo and the memory, and prints a fingerprint for each recipe that is named.

var _failed := false


func _holds(fact: bool) -> void:
	_failed = _failed or not fact
	if not fact:
		printerr("it does not hold: ", get_stack().slice(1, 2))


func _config(json: String) -> WarrenConfig:
	var config := WarrenConfig.new()
	config.json = json
	return config


func _resident_pages() -> int:
	return FileAccess.open("/proc/self/statm", FileAccess.READ).get_line().split(" ")[1].to_int()


func _initialize() -> void:
	var dungeon := _config(FileAccess.get_file_as_string(OS.get_environment("CONFIG"))).generate()
	var link := dungeon.links[1]
	var room := dungeon.rooms[1]
	_holds(link.from == 1 and link.to == 2 and link.locked and link.key == "small" and link.needs == ["gem", "gem"])
	_holds(link.any_of == [["rope"], ["ladder", "boots"]] and link.unless == ["idol"] and room.id == "Žofia")
	_holds(dungeon.tile(Vector2i(room.at_x, room.at_y)).walkable and dungeon.markers[2].kind == "key")
	var den := WarrenDungeon.load_file(OS.get_environment("CONFIG").get_base_dir(), "furnished.json")
	var wyrm := den.markers[2]
	_holds(wyrm.facing == "west" and wyrm.width == 2 and wyrm.height == 3 and wyrm.wave == 4 and den.rooms[0].theme == "den")
	_holds(dungeon.markers[2].facing == "" and dungeon.markers[2].width == 1 and room.theme == "")
	_holds(dungeon.solve().verdict == "safe" and dungeon.audit() == [] and dungeon.export_as("png")[1] == 80)
	_holds(dungeon.query("distances", 0, [room.at_x, room.at_y])[room.at_y * dungeon.floors[0].width + room.at_x] == 0)
	var built := den.pieces({"walls": "edge"})
	var lair: Dictionary = built.pieces[2]
	var roof: Dictionary = built.colliders[-1]
	_holds(lair.role == "marker" and lair.x == 3 and lair.height == 3 and lair.turn == 1 and lair.link == -1 and lair.marker == 2)
	_holds(built.pieces[-1]["role"] == "cap" and roof.kind == "ceiling" and roof.width == 6 and roof.height == 5)
	_holds(dungeon.purpose_of(2) == {"purpose": "key", "opens": [1], "shuts": []} and dungeon.purpose_of(0).is_empty())
	_holds(dungeon.story() == {"name": "", "held": ["gem", "gem", "rope"]} and "rope" in dungeon.play().status().items)
	var ledge := WarrenDungeon.load_file(OS.get_environment("CONFIG").get_base_dir(), "ledge.txt", {"jump": 2, "gap": 3})
	_holds(dungeon.gravity().is_empty() and ledge.gravity().jump == 2 and ledge.solve().route[-1].to == [5.0, 0.0, 0.0])
	_holds(ledge.sure_moves().size() > ledge.sure_moves({"jump": 1, "gap": 1}).size())
	var game := dungeon.play()
	_holds(game.walk("north").moved and game.barrier(1) == "wrong_side")
	for turn: int in 4:
		var hint := game.hint()
		_holds(hint.errand != "" and game.play(hint.action, hint.link, hint.name))
		game = dungeon.play(game.save())
	_holds(game.status().won and game.is_taken(2))

	var layer := TileMapLayer.new()
	dungeon.fill(layer, 0, {"floor": Vector2i(3, 4)})
	_holds(layer.get_cell_atlas_coords(Vector2i(room.at_x, room.at_y)) == Vector2i(3, 4))
	layer.free()
	var drawn := _config('{"recipe": "flow", "templates": ["tiled"]}')
	drawn.folder = OS.get_environment("EXAMPLES")
	var level := drawn.generate(3)
	_holds(level.rooms[0].template_name == "hall")
	_holds(level.marker_properties().any(func(has: Dictionary) -> bool: return has.get("greeting") == "Mind the dust"))
	var art := TileMapLayer.new()
	art.tile_set = TileSet.new()
	level.fill_art(art, "decor")
	# In the middle of the throne room lies a rug. Its picture is not flipped, so it has the room's own turn.
	var throne: Dictionary = level.rooms.filter(func(each: Dictionary) -> bool: return each.template_name == "throne")[0]
	var x: int = throne.x + (throne.width >> 1)
	var y: int = throne.y + (throne.height >> 1)
	var middle := Vector2i(x, y)
	_holds(art.get_cell_atlas_coords(middle) == Vector2i(0, 4) and art.get_cell_alternative_tile(middle) == throne.turn << 12)

	var bsp := _config('{"recipe": "bsp"}')
	_holds(bsp.generate(-1).fingerprint() == "8a1f17f4f242b2bd" and bsp.generate("-1").fingerprint() == "9d1b8874668d0e61")

	Engine.print_error_messages = false
	_holds(_config('{"recipe": "templ"}').generate(1) == null and "temple" in Warren.last_error)
	_holds(drawn.generate(null) == null and drawn.generate(1.5) == null and "a seed is" in Warren.last_error)
	_holds(dungeon.tile(Vector2i(-1, 0)).is_empty() and "there is no tile" in Warren.last_error)
	_holds(game.barrier(1 << 32) == "" and "there is no link" in Warren.last_error)
	_holds(WarrenDungeon.new().fingerprint() == "" and "expected a dungeon" in Warren.last_error)
	level.fill_art(art, "decoration")
	_holds("no layer of art" in Warren.last_error)
	art.free()
	_holds(_config(drawn.json).generate(1) == null and "folder" in Warren.last_error)
	dungeon.fill(null)
	_holds("TileMapLayer" in Warren.last_error)
	Engine.print_error_messages = true

	var small := _config('{"recipe": "slots", "rooms": 2}')
	var before := 0
	for level_seed: int in 101000:
		if level_seed == 1000:
			before = _resident_pages()
		small.generate(level_seed)
	_holds(_resident_pages() - before < 256)

	for recipe: String in OS.get_cmdline_user_args():
		print(_config(JSON.stringify({"recipe": recipe})).generate("18446744073709551557").fingerprint())

	var scene: PackedScene = load("res://demo/demo.tscn")
	var demo := scene.instantiate()
	root.add_child(demo)
	await process_frame
	var press := InputEventKey.new()
	press.keycode = KEY_H
	press.pressed = true
	root.push_input(press)
	var news: Label = demo.get_node("Panel/News")
	_holds("Hint: go to" in news.text)
	quit(1 if _failed else 0)
