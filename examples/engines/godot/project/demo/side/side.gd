extends Node2D
## Run and jump through a platformer or a metroidvania, or watch a bot do so.

signal began

const Level := preload("level.gd")
const Locks := preload("locks.gd")
const Runner := preload("runner.gd")

## The input action of each of the runner's buttons.
const ACTIONS: Dictionary = {
	Runner.LEFT: &"ui_left", Runner.RIGHT: &"ui_right", Runner.UP: &"ui_up", Runner.DOWN: &"ui_down",
	Runner.JUMP: &"ui_accept",
}
const HELP := "Arrows run and climb, Space jumps, E unlocks. H: the way on. B: the bot. P or M: a new platformer or metroidvania"

var dungeon: WarrenDungeon
## Where the runner last stood or hung, and comes back to if it dies.
var place: Vector2i
var deaths := 0

var _title: String

@onready var runner: Runner = $Runner
@onready var locks: Locks = $Locks
@onready var _level: Level = $Level
@onready var _route: Line2D = $Route
@onready var _bot: Node = $Bot
@onready var _news: Label = $Panel/News


func _ready() -> void:
	runner.level = _level
	locks.changed.connect(_take_stock)
	begin({"recipe": "platformer"}, 7)


func begin(options: Dictionary, level_seed: int) -> void:
	var config := WarrenConfig.new()
	config.json = JSON.stringify(options)
	_title = "%s %d" % [options["recipe"], level_seed]
	play(config.generate(level_seed))


func play(level: WarrenDungeon) -> void:
	dungeon = level
	deaths = 0
	_route.clear_points()
	_level.build(dungeon)
	locks.begin(dungeon, runner)
	for marker: Dictionary in dungeon.markers:
		if marker["kind"] == "start":
			place = Vector2i(marker["x"], marker["y"])
	runner.put(place)
	began.emit()


## The report from where the runner is, with what it holds.
func solve() -> Dictionary:
	return dungeon.solve({"saved": locks.game.save(), "at": [place.x, place.y, 0]})


func _physics_process(_delta: float) -> void:
	var buttons := 0
	for button: int in ACTIONS:
		buttons |= button if Input.is_action_pressed(ACTIONS[button]) else 0
	runner.step(buttons)
	if runner.dead:
		deaths += 1
		runner.put(place)
	elif (runner.climbing and _level.has(runner.cell(), "ladder")) or (runner.grounded and _level.has_ground(runner.cell())):
		place = runner.cell()
	if Input.is_action_pressed(&"unlock"):
		locks.unlock()
	locks.follow()


func _unhandled_key_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if not key.pressed or key.echo:
		return
	if key.keycode == KEY_H:
		_route.points = [runner.position - Vector2(0, Level.TILE / 2)]
		var route: Array = solve()["route"]
		for move: Dictionary in route.slice(0, 40):
			_route.add_point(Vector2(move["to"][0] + 0.5, move["to"][1] + 0.5) * Level.TILE)
	elif key.keycode == KEY_B:
		_bot.set("playing", not _bot.get("playing"))
	elif key.keycode in [KEY_P, KEY_M]:
		begin({"recipe": "platformer" if key.keycode == KEY_P else "metroidvania"}, randi() % 10000)


func _take_stock() -> void:
	var now := locks.game.status()
	var pack: Array = now["items"]
	var figures := dungeon.gravity()
	for ability: Dictionary in figures.get("abilities", []):
		if ability["item"] in pack:
			figures.merge(ability, true)
	runner.tune(figures)
	for kind: String in now["keys"]:
		pack.append(kind + " key")
	_news.text = "%s, room %d. In hand: %s\n%s" % [
		_title, now["room"], ", ".join(pack) if pack else "nothing", "You have won." if locks.has_won else HELP]
