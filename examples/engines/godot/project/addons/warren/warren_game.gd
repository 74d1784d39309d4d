@tool
class_name WarrenGame
extends RefCounted
## A player in a dungeon, under the rules of locks. [method WarrenDungeon.play] makes one.

var _handle: WarrenHandle


func _init(handle: WarrenHandle) -> void:
	_handle = handle


## Where the player is, and what they hold.
func status() -> Dictionary:
	return Warren.value_of(_handle.run("game_status"), {})


## The next step toward the goal, with its [code]text[/code].
func hint() -> Dictionary:
	return Warren.value_of(_handle.run("game_hint"), {})


## Walks one tile "north", "east", "south" or "west". Gives [code]moved[/code] and [code]text[/code].
func walk(side: String) -> Dictionary:
	return Warren.value_of(_handle.run("game_walk", side), {})


## Makes one step, as a hint gives it, for a game that moves the player itself.
func play(action: String, link: int = -1, name: String = "") -> bool:
	return Warren.value_of(_handle.run("game_play", action, link, name), false)


## Takes the very key or item that a marker shows, or flips its lever.
func touch(marker: int) -> bool:
	return Warren.value_of(_handle.run("game_touch", marker), false)


## "none", "wrong_side", "item", "toggle" or "key".
func barrier(link: int) -> String:
	return Warren.value_of(_handle.run("game_barrier", link), "")


func is_taken(marker: int) -> bool:
	return Warren.value_of(_handle.run("game_taken", marker), 0) != 0


func save() -> String:
	return Warren.text_of(_handle.run("game_save"))
