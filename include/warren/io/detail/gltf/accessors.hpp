// The numbers behind an accessor of glTF's. tinygltf checks none of their bounds.
#pragma once

#include <tiny_gltf.h>

#include <bit>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "warren/core/detail/numbers.hpp"

namespace warren::detail::gltf {

static_assert(std::endian::native == std::endian::little, "glTF's numbers are copied as they are");

template <class All>
bool has(const All& all, int index) {
  return index >= 0 && to_size(index) < all.size();
}

// 0 for a type that no mesh has.
inline std::size_t component_bytes(int type) {
  if (type == TINYGLTF_COMPONENT_TYPE_INT || type == TINYGLTF_COMPONENT_TYPE_DOUBLE) return 0;
  return to_size(std::max(0, tinygltf::GetComponentSizeInBytes(to_u32(type))));
}

inline std::size_t element_bytes(const tinygltf::Accessor& accessor) {
  return component_bytes(accessor.componentType) *
         to_size(std::max(0, tinygltf::GetNumComponentsInType(to_u32(accessor.type))));
}

constexpr bool is_index_type(int type) {
  return type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE ||
         type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT ||
         type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
}

inline double number_at(std::string_view bytes, int type, std::size_t place) {
  const auto read = [&](auto value) {
    std::memcpy(&value, bytes.data() + place * sizeof(value), sizeof(value));
    return static_cast<double>(value);
  };
  switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return read(std::int8_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return read(std::uint8_t{});
    case TINYGLTF_COMPONENT_TYPE_SHORT: return read(std::int16_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return read(std::uint16_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return read(std::uint32_t{});
    default: return read(float{});
  }
}

// Nothing if there is no such view, or it runs out of its buffer.
inline std::optional<std::string_view> view_of(const tinygltf::Model& model, int index) {
  if (!has(model.bufferViews, index)) return {};
  const tinygltf::BufferView& view = model.bufferViews[to_size(index)];
  if (!has(model.buffers, view.buffer)) return {};
  const std::vector<unsigned char>& all = model.buffers[to_size(view.buffer)].data;
  if (view.byteOffset > all.size() || view.byteLength > all.size() - view.byteOffset) return {};
  return std::string_view(reinterpret_cast<const char*>(all.data()) + view.byteOffset,
                          view.byteLength);
}

// `count` elements of `size` bytes, with no gaps; or nothing if they run out of the view.
inline std::optional<std::string> gathered(const tinygltf::Model& model, int index,
                                           std::size_t offset, std::size_t count,
                                           std::size_t size) {
  const std::optional<std::string_view> view = view_of(model, index);
  if (!view || size == 0 || offset > view->size() || size > view->size() - offset) return {};
  const std::size_t stride = std::max(size, model.bufferViews[to_size(index)].byteStride);
  if (count - 1 > (view->size() - offset - size) / stride) return {};
  std::string all;
  all.reserve(count * size);
  for (std::size_t i = 0; i < count; ++i) all += view->substr(offset + i * stride, size);
  return all;
}

// The same for an accessor, with its sparse values in place. Its size must have been limited.
inline std::optional<std::string> unpacked(const tinygltf::Model& model,
                                           const tinygltf::Accessor& accessor) {
  const std::size_t size = element_bytes(accessor);
  std::optional<std::string> all =
      accessor.bufferView == -1
          ? std::string(accessor.count * size, '\0')
          : gathered(model, accessor.bufferView, accessor.byteOffset, accessor.count, size);
  const auto& sparse = accessor.sparse;
  if (!all || !sparse.isSparse) return all;
  const int type = sparse.indices.componentType;
  const std::size_t count = to_size(sparse.count);
  const auto places = gathered(model, sparse.indices.bufferView, to_size(sparse.indices.byteOffset),
                               count, component_bytes(type));
  const auto values =
      gathered(model, sparse.values.bufferView, to_size(sparse.values.byteOffset), count, size);
  if (!places || !values || !is_index_type(type)) return {};
  for (std::size_t i = 0; i < count; ++i) {
    const auto place = static_cast<std::size_t>(number_at(*places, type, i));
    if (place >= accessor.count) return {};
    all->replace(place * size, size, *values, i * size, size);
  }
  return all;
}

}  // namespace warren::detail::gltf
