// The nodes of a file that a kit's `node` and `without` leave.
#pragma once

#include "warren/io/detail/gltf/mesh_file.hpp"
#include "warren/io/scene.hpp"

namespace warren::detail::gltf {

struct PartNode {
  const tinygltf::Node* node = nullptr;
  int parent = -1;    // Earlier in the list.
  bool shown = true;  // If not, it is there only for its transform.
};

// In the file's order, parents first.
inline void list_nodes(const MeshFile& file, const std::vector<int>& nodes, int parent,
                       std::vector<PartNode>& all) {
  for (const int index : nodes) {
    const tinygltf::Node& node = file.model.nodes[to_size(index)];
    all.push_back({&node, parent});
    list_nodes(file, node.children, to_int(all.size() - 1), all);
  }
}

inline std::string node_names(const std::vector<PartNode>& nodes) {
  std::string names;
  for (const PartNode& each : nodes) {
    if (!each.node->name.empty()) names += (names.empty() ? "" : ", ") + in_quotes(each.node->name);
  }
  return names;
}

inline Result<std::vector<PartNode>> part_of(const MeshFile& file, const SceneMesh& mesh) {
  std::vector<PartNode> all;
  list_nodes(file, file.roots, -1, all);
  for (const std::string& name : {mesh.node, mesh.without}) {
    const auto is_it = [&](const PartNode& each) { return each.node->name == name; };
    if (name.empty() || std::any_of(all.begin(), all.end(), is_it)) continue;
    const std::string names = node_names(all);
    return malformed({file.path, ": it has no node ", in_quotes(name),
                      names.empty() ? "; none has a name" : "; it has ", names});
  }
  std::vector<bool> cut(all.size());
  for (std::size_t i = 0; i < all.size(); ++i) {
    const std::string& name = all[i].node->name;
    const bool is_root = all[i].parent == -1;
    cut[i] = (!mesh.without.empty() && name == mesh.without) ||
             (!is_root && cut[to_size(all[i].parent)]);
    all[i].shown = !cut[i] && (mesh.node.empty() || name == mesh.node ||
                               (!is_root && all[to_size(all[i].parent)].shown));
  }
  std::vector<bool> kept(all.size());
  for (std::size_t i = all.size(); i-- > 0;) {
    kept[i] = kept[i] || all[i].shown;
    if (kept[i] && all[i].parent != -1) kept[to_size(all[i].parent)] = true;
  }
  std::vector<PartNode> part;
  std::vector<int> places(all.size());
  bool seen = false;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (!kept[i]) continue;
    const auto [node, parent, shown] = all[i];
    if (shown && node->skin != -1)
      return malformed({file.path, ": its node ", in_quotes(node->name),
                        " is skinned; export it with its pose applied and no armature"});
    seen = seen || (shown && (node->mesh != -1 || light_of(*node) != -1));
    places[i] = to_int(part.size());
    part.push_back({node, parent == -1 ? -1 : places[to_size(parent)], shown});
  }
  if (seen) return part;
  return malformed({file.path, mesh.node.empty() && mesh.without.empty()
                                   ? ": it has no mesh"
                                   : R"(: "node" and "without" leave no mesh of it)"});
}

}  // namespace warren::detail::gltf
