extends Node3D
## A walk through a furnished temple of two floors. E uses what is at hand, H gives a hint, and N makes another.

const HELP := "Click to look. WASD walks, E uses, H gives a hint, and N makes another temple"

var _hint := ""

@onready var _scene: WarrenScene = $Scene
@onready var _rules: WarrenRules = $Rules
@onready var _news: Label = $Panel/News


func _ready() -> void:
	_rules.changed.connect(func() -> void: _hint = "")


func _unhandled_key_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if not key.pressed or key.echo:
		return
	if key.physical_keycode == KEY_E:
		_rules.use()
	elif key.keycode == KEY_H:
		_hint = "Hint: %s" % _rules.game.hint()["errand"]
	elif key.keycode == KEY_N:
		_scene.level_seed = str(randi() % 10000)
		_scene.generate()


func _process(_delta: float) -> void:
	var now := _rules.game.status()
	var pack: Array = now["items"]
	for kind: String in now["keys"]:
		pack.append(kind + " key")
	var prompt := _prompt(_rules.at_hand(), now["keys"])
	_news.text = "Seed %s, floor %d, room %d. In hand: %s\n%s" % [
		_scene.level_seed, _scene.dungeon.rooms[now["room"]]["floor"], now["room"], ", ".join(pack) if pack else "nothing",
		"You have won." if _rules.has_won else _hint if _hint else prompt if prompt else HELP]


func _prompt(found: Dictionary, keys: Array) -> String:
	if found.is_empty():
		return ""
	if found["marker"] >= 0:
		return "E pulls the lever"
	var link := _scene.dungeon.links[found["link"]]
	match found["barrier"]:
		"none":
			return "The wall sounds hollow. E opens it"
		"key":
			return ("It needs a %s key" if keys.count(link["key"]) < link["cost"] else "E spends a %s key") % link["key"]
		"item":
			return "It needs: %s" % ", ".join(link["needs"])
		"toggle":
			return "A lever opens it"
	return "It does not open from this side"
