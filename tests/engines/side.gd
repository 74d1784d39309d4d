extends SceneTree
## Checks that the side-view demo's runner has its figures and no more, and that the bot wins both recipes without a miss.
## Run it with --fixed-fps 60. The arguments, if any, are the first seed, how many, and options of both recipes as JSON.

const Bot := preload("res://demo/side/bot.gd")
const Runner := preload("res://demo/side/runner.gd")
const Demo := preload("res://demo/side/side.gd")

var _failed := false
var _demo: Demo
var _bot: Bot


func _holds(fact: bool, what: String) -> void:
	_failed = _failed or not fact
	if not fact:
		printerr("it does not hold: ", what)


func _initialize() -> void:
	var packed: PackedScene = load("res://demo/side/side.tscn")
	_demo = packed.instantiate()
	root.add_child(_demo)
	_bot = _demo.get_node("Bot")
	_bot.stumped.connect(func(move: Dictionary) -> void: printerr("the bot cannot make ", move))
	await physics_frame
	for figures: Vector2i in [Vector2i(3, 4), Vector2i(3, 5), Vector2i(1, 2), Vector2i(6, 12)]:
		await _measure(figures.x, figures.y)
	await _check_platform()
	var given := OS.get_cmdline_user_args()
	var first := given[0].to_int() if given.size() > 0 else 7
	var options: Dictionary = JSON.parse_string(given[2]) if given.size() > 2 else {}
	for recipe: String in ["platformer", "metroidvania"]:
		for level_seed: int in range(first, first + (given[1].to_int() if given.size() > 1 else 1)):
			await _win(options.merged({"recipe": recipe}), level_seed)
	print("failed" if _failed else "checked")
	quit(1 if _failed else 0)


func _win(options: Dictionary, level_seed: int) -> void:
	_demo.begin(options, level_seed)
	_bot.playing = true
	var frames := 0
	while _bot.playing and _bot.misses < 5 and not _demo.locks.has_won and frames < 200_000:
		await physics_frame
		frames += 1
	_bot.playing = false
	var story := "%s %d: %s in %d frames, with %d jumps, %d misses and %d deaths" % [
		options["recipe"], level_seed, "won" if _demo.locks.has_won else "lost", frames, _bot.jumps, _bot.misses, _demo.deaths]
	print(story)
	_holds(_demo.locks.has_won and _bot.misses == 0 and _demo.deaths == 0, story)


func _measure(jump: int, gap: int) -> void:
	for more: int in 2:
		var sky := "..\n".repeat(jump + 2)
		var mounts := await _reaches(sky + ".G\n" + ".#\n".repeat(jump + more - 1) + "S#\n##\n", jump, gap)
		_holds(mounts == (more == 0), "a jump of %d and a ledge of %d" % [jump, jump + more])
		# The gap that it must clear has a ledge of one tile, and the other has a run-up.
		var ledge := 1 + 3 * more
		var air := ".".repeat(ledge + gap + more)
		var drawing := (air + "..\n").repeat(jump + 2) + "S" + air.substr(1) + "G.\n"
		var clears := await _reaches(drawing + "#".repeat(ledge) + air.substr(ledge) + "##\n", jump, gap)
		_holds(clears == (more == 0), "a gap of %d and one of %d" % [gap, gap + more])


# To try dropping through rock does nothing, and then a platform is passed from below and from above.
func _check_platform() -> void:
	await _play("..\n..\n.G\n==\nS.\n##\n", {"jump": 3, "gap": 4, "drop_through": true})
	var rows: Array[int] = []
	for buttons: int in [Runner.DOWN | Runner.JUMP, Runner.JUMP, Runner.DOWN | Runner.JUMP]:
		for frame: int in 90:
			_demo.runner.step(buttons if frame in range(5, 30) else 0)
		rows.append(_demo.runner.cell().y)
	_holds(rows == [4, 2, 4], "the rows %s round a platform" % [rows])


func _play(sketch: String, figures: Dictionary) -> void:
	var options := JSON.stringify({"files": {"a.txt": sketch}, "figures": figures})
	_demo.play(WarrenDungeon.from_result(WarrenHandle.new().run("load", "a.txt", options)))
	await physics_frame


# Whether a run to the east, with a whole jump on any of its frames, lands on the goal's ground.
func _reaches(sketch: String, jump: int, gap: int) -> bool:
	await _play(sketch, {"jump": jump, "gap": gap})
	var runner := _demo.runner
	var start := _demo.place
	var goal := _demo.dungeon.markers[1]
	for wait: int in range(1, 70):
		runner.put(start)
		for frame: int in wait + 120:
			runner.step(Runner.RIGHT | (Runner.JUMP if frame >= wait else 0))
			if runner.grounded and runner.cell().y == goal["y"] and runner.box().end.x > goal["x"]:
				return true
			if runner.dead or (frame > wait and runner.grounded):
				break
	return false
