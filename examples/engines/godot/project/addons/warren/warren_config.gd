@tool
class_name WarrenConfig
extends Resource
## A recipe with its options: the same JSON that the command line takes with --config.

@export_multiline var json: String = '{"recipe": "temple"}':
	set(value):
		json = value
		reload()
## Where the paths in the config begin, if it names templates, a graph or a mask.
@export_dir var folder: String = "":
	set(value):
		folder = value
		reload()

var _generator: WarrenHandle


## Makes the next dungeon from the files as they are now.
func reload() -> void:
	_generator = null
	emit_changed()


## The seed is an int or a String; by default, the config's own. Null if the config is refused.
func generate(level_seed: Variant = "") -> WarrenDungeon:
	if not (level_seed is int or level_seed is String):
		Warren.fail("a seed is an int or a String, not " + type_string(typeof(level_seed)))
		return null
	if _generator == null:
		var options := JSON.stringify({"files": Warren.files_in(folder) if folder else {}})
		_generator = Warren.value_of(WarrenHandle.new().run("generator_new", json, options))
		if _generator == null and folder.is_empty() and "among the files" in Warren.last_error:
			Warren.fail(Warren.last_error + "; set the config's folder")
		var warnings := Warren.text_of(_generator.run("generator_text", "warnings")) if _generator else ""
		for warning: String in warnings.split("\n", false):
			push_warning("Warren: " + warning)
	# A negative int wraps, as in C++.
	var typed: String = String.num_uint64(level_seed) if level_seed is int else level_seed
	return WarrenDungeon.from_result(_generator.run("generate", typed)) if _generator else null
