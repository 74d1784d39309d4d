extends Node2D
## Walk a temple and open its locks. The arrows walk, H gives a hint, and N makes another temple.

const SIDES: Dictionary = {KEY_UP: "north", KEY_RIGHT: "east", KEY_DOWN: "south", KEY_LEFT: "west"}

var _game: WarrenGame

@onready var _map: WarrenMap = $Map
@onready var _camera: Camera2D = $Camera
@onready var _news: Label = $Panel/News


func _ready() -> void:
	_map.generated.connect(_begin)
	_begin(_map.dungeon)


func _begin(dungeon: WarrenDungeon) -> void:
	_game = dungeon.play()
	_show("Arrows walk, H gives a hint, and N makes another temple")
	_camera.reset_smoothing()


func _unhandled_key_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if not key.pressed:
		return
	if SIDES.has(key.keycode):
		_show(str(_game.walk(str(SIDES[key.keycode]))["text"]))
	elif key.keycode == KEY_H:
		_show("Hint: %s" % _game.hint()["text"])
	elif key.keycode == KEY_N:
		_map.level_seed = str(randi() % 10000)


func _show(news: String) -> void:
	var now := _game.status()
	if _map.floor_index != now["floor"]:
		_map.floor_index = now["floor"]
	var pack: Array = now["items"]
	for kind: String in now["keys"]:
		pack.append(kind + " key")
	_news.text = "Seed %s, room %d. In hand: %s\n%s" % [
		_map.level_seed, now["room"], ", ".join(pack) if pack else "nothing", "You have won." if now["won"] else news]
	_camera.position = _middle(now)
	queue_redraw()


func _middle(record: Dictionary) -> Vector2:
	var x: int = record["x"]
	var y: int = record["y"]
	return _map.layer.map_to_local(Vector2i(x, y))


func _colour(lock_name: String) -> Color:
	return Color.GOLD if lock_name == "small" else Color.from_hsv(lock_name.hash() % 97 / 97.0, 0.6, 1)


func _label(at: Vector2, text: String, colour: Color) -> void:
	draw_string(ThemeDB.fallback_font, at - Vector2(40, 0), text, HORIZONTAL_ALIGNMENT_CENTER, 80, 8, colour)


func _draw() -> void:
	var dungeon := _map.dungeon
	var labelled := {}
	for door: Dictionary in dungeon.doors:
		var id: int = door["link"]
		var link := dungeon.links[id]
		if door["floor"] != _map.floor_index or not link["locked"]:
			continue
		var needs: Array = link["needs"]
		var lock_name: String = needs[0] if needs else link["key"] if link["key"] else link["toggle"]
		draw_rect(Rect2(_middle(door) - Vector2(6, 6), Vector2(12, 12)), _colour(lock_name), _game.barrier(id) != "none")
		if not labelled.has(id):
			labelled[id] = true
			_label(_middle(door) - Vector2(0, 10), lock_name, _colour(lock_name))
	for id: int in dungeon.markers.size():
		var marker := dungeon.markers[id]
		if marker["floor"] != _map.floor_index:
			continue
		if marker["kind"] in ["key", "item", "lever", "goal"] and not _game.is_taken(id):
			var thing: String = marker["name"] if marker["name"] else marker["kind"]
			draw_circle(_middle(marker), 5, _colour(thing))
			_label(_middle(marker) - Vector2(0, 8), thing, _colour(thing))
		elif marker["blocks"]:
			draw_rect(Rect2(_middle(marker) - Vector2(5, 5), Vector2(10, 10)), Color.SLATE_GRAY)
	draw_circle(_middle(_game.status()), 6, Color.WHITE)
