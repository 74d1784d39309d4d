// A scene that is being put together, and its .glb.
//
// tinygltf writes the assets, but nodes are kept as text: its values would lose a null, an empty
// list or a large number of a game's own fields, and a level has many thousands of nodes.
#pragma once

#include "warren/io/detail/gltf/assets.hpp"
#include "warren/io/detail/gltf/parts.hpp"
#include "warren/io/detail/gltf/shelf.hpp"
#include "warren/io/detail/json/text.hpp"

namespace warren::detail::gltf {

using NodeId = std::uint32_t;
inline constexpr NodeId no_node = UINT32_MAX;

struct Pose {
  SceneVector at = {};
  int turn = 0;
  SceneVector scale = {1, 1, 1};
};

// `pose` as seen from a parent that is not scaled.
inline Pose within(const Pose& parent, Pose pose) {
  SceneVector& at = pose.at;
  at = {at.x - parent.at.x, at.y - parent.at.y, at.z - parent.at.z};
  for (int turn = 0; turn < parent.turn; ++turn) at = {at.z, at.y, -at.x};
  pose.turn = (pose.turn + 4 - parent.turn) % 4;
  return pose;
}

class Stage {
 public:
  explicit Stage(const GlbOptions& options) : shelf(options) {}

  Shelf shelf;
  Assets assets;

  // The first has no parent. `name` must need no escape, and `extras` be the fields of an object.
  NodeId add(NodeId parent, std::string_view name, const Pose& pose = {},
             std::string_view extras = {}, int mesh = -1) {
    const NodeId node = begin(parent);
    put(name);
    put("\"");
    if (pose.at != SceneVector{}) put_vector(",\"translation\":", pose.at);
    put(words("", R"(,"rotation":[0,-0.70710678,0,0.70710678])", R"(,"rotation":[0,1,0,0])",
              R"(,"rotation":[0,0.70710678,0,0.70710678])")[pose.turn]);
    if (pose.scale != SceneVector{1, 1, 1}) put_vector(",\"scale\":", pose.scale);
    if (mesh != -1) print(",\"mesh\":{}", mesh);
    if (!extras.empty()) print(",\"extras\":{{{}}}", extras);
    return node;
  }

  // Makes it ready to be placed, as the next index from 0.
  Result<void> prepare(const SceneMesh& mesh) {
    Prefab& prefab = prefabs_.emplace_back();
    if (mesh.file.empty()) {
      prefab.mesh =
          assets.add_plain(mesh.name.empty() ? name_of(mesh.role) : mesh.name, plain_parts(mesh));
      return {};
    }
    const Result<const MeshFile*> file = shelf.open(mesh.file);
    if (!file) return file.error();
    const Result<std::vector<PartNode>> part = part_of(**file, mesh);
    if (!part) return part.error();
    for (const auto& [node, parent, shown] : *part) {
      std::string fields = own_fields(**file, *node, shown);
      const int copy = shown && node->mesh != -1 ? assets.copy(**file, node->mesh) : -1;
      if (part->size() == 1 && fields.empty()) {
        prefab.mesh = copy;
        break;
      }
      if (copy != -1) fields += fmt::format(",\"mesh\":{}", copy);
      prefab.limbs.push_back({safe_name(node->name), std::move(fields), parent});
    }
    return {};
  }

  // `stem` begins its name.
  void place(NodeId parent, std::string_view stem, std::size_t mesh, const Pose& pose,
             std::string_view extras = {}) {
    if (text_.size() > max_file_bytes) return;  // write() refuses it.
    const Prefab& prefab = prefabs_[mesh];
    const NodeId top =
        add(parent, fmt::format("{}_piece_{}", stem, nodes_.size()), pose, extras, prefab.mesh);
    for (const Limb& limb : prefab.limbs) {
      const NodeId node = begin(top + to_u32(limb.parent + 1));
      print("{}part_{}\"{}", limb.name, node, limb.fields);
    }
  }

  Result<void> write(const Sink& sink) {
    std::string json = assets.json();
    json.resize(json.rfind('}'));
    json.reserve(json.size() + text_.size() + 20 * nodes_.size());
    const std::string& buffer = assets.buffer();
    if (!buffer.empty()) json += fmt::format(R"(,"buffers":[{{"byteLength":{}}}])", buffer.size());
    json += R"(,"scene":0,"scenes":[{"name":"scene","nodes":[0]}],"nodes":[)";
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
      json += i == 0 ? "{\"name\":\"" : ",{\"name\":\"";
      json.append(text_.data() + nodes_[i].text,
                  text_.data() + (i + 1 < nodes_.size() ? nodes_[i + 1].text : text_.size()));
      for (NodeId child = nodes_[i].first; child != no_node; child = nodes_[child].next) {
        json += child == nodes_[i].first ? ",\"children\":[" : ",";
        json += fmt::format_int(child).c_str();
      }
      json += nodes_[i].first == no_node ? "}" : "]}";
    }
    json += "]}";
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const std::size_t size = 20 + json.size() + (buffer.empty() ? 0 : 8 + buffer.size());
    if (size > max_file_bytes)
      return fail(ErrorCode::too_large, {"the scene would be over ", max_file_bytes, " bytes"});
    sink("glTF" + word(2) + word(size) + word(json.size()) + "JSON");
    sink(json);
    if (buffer.empty()) return {};
    sink(word(buffer.size()) + "BIN" + '\0');
    sink(buffer);
    return {};
  }

 private:
  struct Node {
    std::size_t text = 0;  // Where its fields begin, within the quotes of its name.
    NodeId first = no_node;
    NodeId last = no_node;
    NodeId next = no_node;
  };

  struct Limb {
    std::string name;
    std::string fields;
    int parent;
  };

  // One mesh, or else a tree that each placement repeats.
  struct Prefab {
    int mesh = -1;
    std::vector<Limb> limbs = {};
  };

  static std::string word(std::size_t number) {
    std::string bytes;
    for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(number >> shift);
    return bytes;
  }

  std::string own_fields(const MeshFile& file, const tinygltf::Node& node, bool shown) {
    std::string fields;
    const auto list = [&](std::string_view key, const std::vector<double>& numbers,
                          const std::vector<double>& usual) {
      if (!numbers.empty() && numbers != usual)
        fields += fmt::format(",\"{}\":[{}]", key, fmt::join(numbers, ","));
    };
    list("matrix", node.matrix, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});
    list("translation", node.translation, {0, 0, 0});
    list("rotation", node.rotation, {0, 0, 0, 1});
    list("scale", node.scale, {1, 1, 1});
    if (!shown) return fields;
    list("weights", node.weights, {});
    if (!node.extras_json_string.empty()) fields += ",\"extras\":" + node.extras_json_string;
    if (light_of(node) != -1)
      fields += fmt::format(R"(,"extensions":{{"{}":{{"light":{}}}}})", lights_extension,
                            assets.copy_light(file, light_of(node)));
    return fields;
  }

  NodeId begin(NodeId parent) {
    const NodeId node = to_u32(nodes_.size());
    nodes_.push_back({text_.size()});
    if (parent == no_node) return node;
    Node& above = nodes_[parent];
    (above.last == no_node ? above.first : nodes_[above.last].next) = node;
    return above.last = node;
  }

  void put(std::string_view text) { text_.append(text); }

  template <class... T>
  void print(fmt::format_string<T...> form, T&&... values) {
    fmt::format_to(fmt::appender(text_), form, std::forward<T>(values)...);
  }

  void put_vector(std::string_view key, SceneVector vector) {
    // Adding zero turns -0 into 0.
    const auto part = [](double number) { return static_cast<float>(number) + 0.0F; };
    print("{}[{},{},{}]", key, part(vector.x), part(vector.y), part(vector.z));
  }

  List<Node> nodes_;
  fmt::memory_buffer text_;
  std::vector<Prefab> prefabs_;
};

}  // namespace warren::detail::gltf
