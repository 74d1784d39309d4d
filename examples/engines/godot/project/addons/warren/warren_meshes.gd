class_name WarrenMeshes
extends RefCounted
## Loads the meshes that a scene names, for [WarrenScene]. Each file is read once.


## A mesh, and where it lies in its file.
class Part:
	var mesh: Mesh
	var pose: Transform3D

	func _init(its_mesh: Mesh, its_pose: Transform3D) -> void:
		mesh = its_mesh
		pose = its_pose


var _folder: String
var _files := {}
var _materials := {}


func _init(folder: String) -> void:
	_folder = folder


## For each mesh of [method WarrenDungeon.scene], its parts. Empty if one fails.
func load_all(meshes: Array) -> Array[Array]:
	var all: Array[Array] = []
	for mesh: Dictionary in meshes:
		all.append(_from_file(mesh) if mesh.has("file") else [Part.new(_plain(mesh["parts"]), Transform3D())])
		if all[-1].is_empty():
			all.clear()
			break
	for root: Node in _files.values():
		if root:
			root.free()
	_files.clear()
	return all


func _plain(parts: Array) -> ArrayMesh:
	var mesh := ArrayMesh.new()
	for part: Dictionary in parts:
		var surface := SurfaceTool.new()
		surface.begin(Mesh.PRIMITIVE_TRIANGLES)
		surface.set_smooth_group(-1)
		surface.set_material(_material(part["colour"], part["glows"]))
		var corners: Array = part["corners"]
		# Godot's triangles run clockwise.
		for index: int in range(corners.size() - 1, -1, -1):
			surface.add_vertex(Warren.vector_of(corners[index]))
		surface.generate_normals()
		surface.commit(mesh)
	return mesh


func _material(colour: String, glows: bool) -> Material:
	if not _materials.has([colour, glows]):
		var material := StandardMaterial3D.new()
		material.albedo_color = Color(colour)
		material.emission = Color(colour)
		material.emission_enabled = glows
		_materials[[colour, glows]] = material
	return _materials[[colour, glows]]


func _from_file(mesh: Dictionary) -> Array[Part]:
	var file: String = mesh["file"]
	var path := file if file.is_absolute_path() else _folder.path_join(file).simplify_path()
	if not _files.has(path):
		_files[path] = _open(path)
	var root: Node = _files[path]
	if root == null:
		return []
	var named := {"node": root, "without": null}
	for field: String in named:
		var wanted: String = mesh[field]
		if wanted:
			named[field] = _find(root, wanted.validate_node_name())
			if named[field] == null:
				Warren.fail('%s has no node named "%s"' % [path, wanted])
				return []
	var parts: Array[Part] = []
	_gather(named["node"], named["without"], parts)
	if parts.is_empty():
		Warren.fail("%s has no mesh in the part that the kit takes" % path)
	return parts


# An exported game has only what the editor imported. A file outside may have another project's .import.
static func _open(path: String) -> Node:
	var in_project := path.begins_with("res://") and ResourceLoader.exists(path)
	var imported: PackedScene = load(path) as PackedScene if in_project else null
	if imported:
		return imported.instantiate()
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	if not FileAccess.file_exists(path):
		Warren.fail("the kit's mesh %s is missing" % path)
		return null
	if document.append_from_file(path, state) != OK:
		Warren.fail("cannot read the kit's mesh %s as glTF" % path)
		return null
	var textures := state.get_images()
	for index: int in textures.size():
		if textures[index] == null:
			var image: Dictionary = state.json["images"][index]
			Warren.fail("cannot read the texture %s of %s" % [str(image.get("uri", index)).left(200), path])
			return null
	return document.generate_scene(state)


# Godot's own root may have the name of a node in the file, so it comes last.
static func _find(node: Node, wanted: String) -> Node:
	for each: Node in node.find_children("*", "", true, false) + [node]:
		if each.name == wanted:
			return each
	return null


static func _gather(node: Node, without: Node, parts: Array[Part]) -> void:
	if node == without:
		return
	var drawn := node as MeshInstance3D
	if drawn and drawn.mesh:
		var pose := Transform3D()
		var above: Node3D = drawn
		while above:
			pose = above.transform * pose
			above = above.get_parent() as Node3D
		parts.append(Part.new(drawn.mesh, pose))
	for child: Node in node.get_children():
		_gather(child, without, parts)
