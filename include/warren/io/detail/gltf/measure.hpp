// The box that a mesh fills, and where its surface lies.
#pragma once

#include <array>
#include <optional>

#include "warren/io/detail/gltf/parts.hpp"

namespace warren::detail::gltf {

using Triple = std::array<double, 3>;

struct Box {
  Triple least = {HUGE_VAL, HUGE_VAL, HUGE_VAL};
  Triple most = {-HUGE_VAL, -HUGE_VAL, -HUGE_VAL};

  double points = 0;
  Triple sums = {};
  Triple sums_by_height = {};

  // How its points rise along an axis: from -1 to 1, and about 0.1 for an even slope.
  [[nodiscard]] double slope(std::size_t axis) const {
    const double together = sums_by_height[axis] / points - sums[axis] * sums[1] / points / points;
    return together / std::max(1e-9, (most[axis] - least[axis]) * (most[1] - least[1]));
  }
  [[nodiscard]] bool empty() const { return least[0] > most[0]; }

  void take(const Triple& point) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      least[axis] = std::min(least[axis], point[axis]);
      most[axis] = std::max(most[axis], point[axis]);
      sums[axis] += point[axis];
      sums_by_height[axis] += point[axis] * point[1];
    }
    ++points;
  }
};

// From a node's own space to its parent's.
inline Triple moved_by(const tinygltf::Node& node, Triple p) {
  if (const std::vector<double>& m = node.matrix; !m.empty()) {
    const auto row = [&](std::size_t i) {
      return m[i] * p[0] + m[i + 4] * p[1] + m[i + 8] * p[2] + m[i + 12];
    };
    return {row(0), row(1), row(2)};
  }
  for (std::size_t axis = 0; axis < node.scale.size(); ++axis) p[axis] *= node.scale[axis];
  if (const std::vector<double>& q = node.rotation; !q.empty()) {
    const auto cross = [&](const Triple& v) -> Triple {
      return {q[1] * v[2] - q[2] * v[1], q[2] * v[0] - q[0] * v[2], q[0] * v[1] - q[1] * v[0]};
    };
    const Triple once = cross(p);
    const Triple twice = cross(once);
    for (std::size_t axis = 0; axis < 3; ++axis) p[axis] += 2 * (q[3] * once[axis] + twice[axis]);
  }
  for (std::size_t axis = 0; axis < node.translation.size(); ++axis)
    p[axis] += node.translation[axis];
  return p;
}

template <class Visit>
void each_vertex(const MeshFile& file, const tinygltf::Primitive& primitive, Visit visit) {
  const int positions = primitive.attributes.at("POSITION");
  const tinygltf::Accessor& vertices = file.model.accessors[to_size(positions)];
  const int type = vertices.componentType;
  const bool has_sign =
      type == TINYGLTF_COMPONENT_TYPE_BYTE || type == TINYGLTF_COMPONENT_TYPE_SHORT;
  const double unit =
      vertices.normalized
          ? std::ldexp(1, 8 * to_int(component_bytes(type)) - (has_sign ? 1 : 0)) - 1
          : 1;
  const bool indexed = primitive.indices != -1;
  const tinygltf::Accessor& order =
      indexed ? file.model.accessors[to_size(primitive.indices)] : vertices;
  for (std::size_t i = 0; i < order.count; ++i) {
    const std::size_t vertex = indexed
                                   ? static_cast<std::size_t>(number_at(
                                         file.numbers[primitive.indices], order.componentType, i))
                                   : i;
    const auto part = [&](std::size_t axis) {
      return number_at(file.numbers[positions], type, 3 * vertex + axis) / unit;
    };
    visit(Triple{part(0), part(1), part(2)});
  }
}

// The triangles of a piece, unless it has too many to probe.
struct Surface {
  static constexpr std::size_t most_corners = 300'000;

  std::vector<Triple> corners = {};  // Three to a triangle.
  bool whole = true;

  void take(const Triple& corner) {
    whole = whole && corners.size() < most_corners;
    if (whole) corners.push_back(corner);
  }

  // Where a ray that runs down `axis`, through `at`, first meets it.
  [[nodiscard]] std::optional<double> hit(std::size_t axis, const Triple& at) const {
    const std::size_t u = (axis + 1) % 3;
    const std::size_t v = (axis + 2) % 3;
    const auto area = [&](const Triple& a, const Triple& b) {
      return (a[u] - at[u]) * (b[v] - at[v]) - (a[v] - at[v]) * (b[u] - at[u]);
    };
    std::optional<double> first;
    for (std::size_t i = 0; whole && i + 2 < corners.size(); i += 3) {
      const Triple* const p = &corners[i];
      const double a = area(p[1], p[2]);
      const double b = area(p[2], p[0]);
      const double c = area(p[0], p[1]);
      const double sum = a + b + c;
      if (std::fabs(sum) < 1e-12 || a / sum < -1e-9 || b / sum < -1e-9 || c / sum < -1e-9) continue;
      const double depth = (a * p[0][axis] + b * p[1][axis] + c * p[2][axis]) / sum;
      first = std::max(first.value_or(depth), depth);
    }
    return first;
  }
};

// The height of most of a floor's top, whatever weeds or stones lie on it.
inline double ground_of(const Surface& surface, const Box& box) {
  std::vector<double> heights;
  for (const double x : {0.1, 0.3, 0.5, 0.7, 0.9}) {
    for (const double z : {0.1, 0.3, 0.5, 0.7, 0.9}) {
      const Triple at = {std::lerp(box.least[0], box.most[0], x), 0,
                         std::lerp(box.least[2], box.most[2], z)};
      if (const std::optional<double> height = surface.hit(1, at)) heights.push_back(*height);
    }
  }
  std::sort(heights.begin(), heights.end());
  return heights.empty() ? box.most[1] : heights[heights.size() * 3 / 4];
}

// After the kit's scale, turn and offset, and then `anchor`. It adds to `surface`, if given one.
inline Box box_of(const MeshFile& file, const std::vector<PartNode>& part, const KitMesh& mesh,
                  SceneVector anchor, Surface* surface = nullptr) {
  Box box;
  for (const PartNode& each : part) {
    if (!each.shown || each.node->mesh == -1) continue;
    for (const auto& primitive : file.model.meshes[to_size(each.node->mesh)].primitives) {
      each_vertex(file, primitive, [&](Triple p) {
        p = moved_by(*each.node, p);
        for (int above = each.parent; above != -1; above = part[to_size(above)].parent)
          p = moved_by(*part[to_size(above)].node, p);
        p = {p[0] * mesh.scale.x, p[1] * mesh.scale.y, p[2] * mesh.scale.z};
        for (int turn = 0; turn < mesh.turn; ++turn) p = {-p[2], p[1], p[0]};
        p = {p[0] + mesh.offset.x + anchor.x, p[1] + mesh.offset.y + anchor.y,
             p[2] + mesh.offset.z + anchor.z};
        box.take(p);
        if (surface != nullptr && primitive.mode == TINYGLTF_MODE_TRIANGLES) surface->take(p);
      });
    }
  }
  return box;
}

// To three places, and never -0.
inline std::string length_text(double length) {
  return fmt::format("{:g}", std::round(length * 1'000) / 1'000 + 0.0);
}

inline std::string describe(const MeshFile& file, const Box& box) {
  std::string text = box.empty() ? "no vertices" : "";
  for (std::size_t axis = 0; axis < 3 && !box.empty(); ++axis)
    text += fmt::format("{}{} {}..{}", axis == 0 ? "" : ", ", "xyz"[axis],
                        length_text(box.least[axis]), length_text(box.most[axis]));
  std::vector<PartNode> nodes;
  list_nodes(file, file.roots, -1, nodes);
  const std::string names = node_names(nodes);
  return names.empty() ? text : text + "; nodes " + names;
}

}  // namespace warren::detail::gltf
