// A platformer's physics, searched frame by frame. It shares no code with the library.
//
// The body is a box. Each frame it moves sideways and then up or down, as in most games. The search
// tries every input on every frame, for 48 positions at a time: bit i of a word is the body with
// its left side at position i. A tile is 16 positions wide.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace physics {

// Rows from the top: `#` solid, `=` platform, `H` ladder, `^` spikes, and anything else air.
using Map = std::vector<std::string>;

struct Cell {
  int x = 0;
  int y = 0;

  friend auto operator<=>(const Cell&, const Cell&) = default;
};

inline constexpr int across = 16;
inline constexpr int most_speed = 8;

// Heights are in units, of which a tile has `tile`. No speed is as much as a tile a frame.
struct Physics {
  int width = 12;  // In positions.
  int speed = 3;   // Positions a frame.
  int push = 0;    // The most that a frame changes the speed by; 0 for any amount.
  int tile = 32;
  int height = 24;
  int rising = 10;     // Frames of a full jump, which is rising * rising units high.
  int cut = 0;         // Letting go of the button leaves this many of them.
  int heavier = 1;     // Gravity falling, over gravity rising.
  int top_speed = 19;  // Falling.
  int spikes = 16;     // How high they stand in their tile.
  int fatal = 0;       // A fall of this much kills; 0 for none.
  int coyote = 0;      // Frames past an edge in which a jump still works.
  bool drop_through = false;
  bool air_jump = false;
  // Any touch holds a ladder and ends a fall, a ladder can be jumped off, the air jump needs no
  // jump before it, and platforms that can be dropped through can be fallen through.
  bool generous = false;

  // How far the nth frame of a fall goes, from 1.
  int drop(int frame) const { return std::min(heavier * (2 * frame - 1), top_speed); }
};

struct Reached {
  std::vector<Cell> touched;  // Stood on or held, if only for a frame. Sorted.
  std::vector<Cell> rested;   // Those of them where the body can stop.
};

class Search {
 public:
  Search(const Map& map, const Physics& physics)
      : p(physics),
        columns(static_cast<int>(map[0].size())),
        rows(static_cast<int>(map.size())),
        chunks(columns / 3 + 1),
        lanes(p.push == 0 ? 1 : 2 * p.speed + 1),
        cells(map),
        masks(at((rows + 1) * chunks)),
        first(at((rows * p.tile + 1) * chunks), -1) {
    for (int y = 0; y < rows; ++y)
      for (int chunk = 0; chunk < chunks; ++chunk) draw(y, chunk);
    for (int sum = 0, frame = 1;; ++frame) {
      fallen.push_back(sum);
      if (frame > p.coyote + 1 && p.drop(frame) == p.top_speed && sum >= p.fatal) break;
      sum += p.drop(frame);
    }
  }

  // From rest at a place: run, jump, fall or climb until another place is met, and brake there.
  Reached hop(Cell from) { return run(from, false); }
  // From rest at a place, wherever any inputs lead.
  Reached roam(Cell from) { return run(from, true); }

 private:
  using Bits = std::uint64_t;
  using Lanes = std::array<Bits, 2 * most_speed + 1>;  // For each sideways speed.

  // A word has its chunk's 48 positions in the middle, and 8 of each neighbour's.
  static constexpr Bits own = 0x00FF'FFFF'FFFF'FF00;

  // For one row of tiles, the positions at which the body is over each thing.
  struct Masks {
    Bits solid = 0, spikes = 0, platform = 0, ladder_top = 0;
    Bits hold = 0;  // It stays on a ladder.
    Bits grab = 0;  // It can catch one in flight.
  };

  enum class Mode : std::uint8_t { ground, ladder, rising, falling };

  struct Pose {
    Mode mode = Mode::ground;
    int y = 0;           // Of the soles, down from the top of the map.
    int frame = 0;       // Rising, how many are left; falling, how many have passed.
    bool spare = false;  // It has an air jump.
    bool late = false;   // It ran off an edge, and may still jump.

    friend bool operator==(const Pose&, const Pose&) = default;
  };

  struct Node {
    Pose pose;
    int chunk = 0;
    int next = -1;  // Of the same height and chunk.
    bool queued = false;
  };

  static std::size_t at(int index) { return static_cast<std::size_t>(index); }
  static Bits shifted(Bits bits, int by) { return by >= 0 ? bits << by : bits >> -by; }

  // The positions from `low` to `high`, in a chunk's word.
  static Bits between(int chunk, int low, int high) {
    low = std::max(low - 48 * chunk + 8, 0);
    high = std::min(high - 48 * chunk + 8, 63);
    return low > high ? 0 : (~Bits{0} >> (63 - high + low)) << low;
  }
  Bits over(int chunk, int x) const {
    return between(chunk, x * across - p.width + 1, x * across + across - 1);
  }
  Bits holding(int chunk, int x) const {
    if (p.generous) return over(chunk, x);
    return between(chunk, x * across - p.width / 2, x * across + across - 1 - p.width / 2);
  }

  char tile_at(int x, int y) const {
    if (x < 0 || x >= columns || y < 0) return '#';
    return y < rows ? cells[at(y)][at(x)] : '.';
  }
  bool bears(int x, int y) const {
    const char tile = tile_at(x, y);
    return tile == '#' || tile == '=' || (tile == 'H' && tile_at(x, y - 1) != 'H');
  }

  void draw(int y, int chunk) {
    Masks& row = masks[at(y * chunks + chunk)];
    for (int x = 3 * chunk - 1; x <= 3 * chunk + 4; ++x) {
      const char tile = tile_at(x, y);
      if (tile == '#') row.solid |= over(chunk, x);
      if (tile == '^') row.spikes |= over(chunk, x);
      if (tile == '=') row.platform |= over(chunk, x);
      if (tile != 'H') continue;
      if (bears(x, y)) row.ladder_top |= over(chunk, x);
      row.hold |= holding(chunk, x);
      row.grab |=
          p.generous ? over(chunk, x) : between(chunk, x * across, (x + 1) * across - p.width);
    }
  }

  const Masks& row_of(int row, int chunk) const { return masks[at(row * chunks + chunk)]; }
  int feet_row(int y) const { return (y - 1) / p.tile; }

  Bits walls(int y, int chunk) const {
    if (y < p.height) return ~Bits{0};
    Bits found = 0;
    for (int row = (y - p.height) / p.tile; row <= feet_row(y); ++row)
      found |= row_of(row, chunk).solid;
    return found;
  }

  // Where a body that goes between these two heights meets spikes.
  Bits deadly(int high, int low, int chunk) const {
    Bits found = 0;
    for (int row = std::max(high - p.height, 0) / p.tile; (row + 1) * p.tile - p.spikes < low;
         ++row)
      found |= row_of(row, chunk).spikes;
    return found;
  }

  Bits ladders(int y, int chunk, Bits Masks::*which) const {
    Bits found = 0;
    for (int row = p.generous ? std::max(y - p.height, 0) / p.tile : feet_row(y);
         row <= feet_row(y); ++row)
      found |= row_of(row, chunk).*which;
    return found;
  }

  Bits floors(int line, int chunk) const {
    const Masks& row = row_of(line / p.tile, chunk);
    return row.solid | row.platform | row.ladder_top;
  }

  void add_own(const Pose& pose, int chunk, const Lanes& bits, Bits mask, int shift) {
    int& head = first[at(pose.y * chunks + chunk)];
    int id = head;
    while (id >= 0 && nodes[at(id)].pose != pose) id = nodes[at(id)].next;
    if (id < 0) {
      id = static_cast<int>(nodes.size());
      nodes.push_back({pose, chunk, head});
      head = id;
      if (words.size() < at(2 * (id + 1) * lanes)) words.resize(at(4 * (id + 1) * lanes));
    }
    Bits* seen = &words[at(2 * id * lanes)];
    const Bits* given = bits.data();
    Bits any = 0;
    for (int lane = 0; lane < lanes; ++lane) {
      const Bits fresh = shifted(given[lane] & mask, shift) & ~seen[lane];
      seen[lane] |= fresh;
      seen[lanes + lane] |= fresh;
      any |= fresh;
    }
    if (any == 0 || nodes[at(id)].queued) return;
    nodes[at(id)].queued = true;
    queue.push_back(id);
  }

  // `mask` picks from `bits`, and has no position that they lack.
  void add(const Pose& pose, int chunk, const Lanes& bits, Bits mask) {
    if (mask == 0 || pose.y > rows * p.tile) return;
    if ((mask & own) != 0) add_own(pose, chunk, bits, mask & own, 0);
    if ((mask & 0xFF) != 0) add_own(pose, chunk - 1, bits, mask & 0xFF, 48);
    if (mask >> 56 != 0) add_own(pose, chunk + 1, bits, mask >> 56 << 56, -48);
  }

  Lanes still(Bits bits) const {
    Lanes made{};
    made[at(lanes / 2)] = bits;
    return made;
  }
  void add_still(const Pose& pose, int chunk, Bits bits) {
    if (bits != 0) add(pose, chunk, still(bits), bits);
  }
  Bits all_of(const Lanes& bits) const {
    Bits all = 0;
    for (int lane = 0; lane < lanes; ++lane) all |= bits[at(lane)];
    return all;
  }

  // One frame sideways. Where `steering` is not set the body brakes. A wall stops it.
  Lanes sideways(const Lanes& bits, Bits steering, Bits wall) const {
    Lanes moved{};
    Bits* to = moved.data();
    const Bits* from = bits.data();
    if (p.push == 0) {
      to[0] = from[0] & steering;
      for (int step = 0; step < p.speed; ++step) to[0] |= (to[0] << 1 | to[0] >> 1) & ~wall;
      return moved;
    }
    for (int lane = 0; lane < lanes; ++lane) {
      if (from[lane] == 0) continue;
      const int low = std::max(lane - p.push, 0), high = std::min(lane + p.push, lanes - 1);
      for (int next = low; next <= high; ++next) to[next] |= from[lane] & steering;
      to[std::clamp(p.speed, low, high)] |= from[lane];
    }
    Bits stopped = 0;
    for (int lane = 0; lane < lanes; ++lane) {
      const int speed = lane - p.speed;
      to[lane] = shifted(to[lane], speed);
      for (Bits inside = to[lane] & wall; inside != 0; inside &= wall) {
        inside = shifted(inside, speed > 0 ? -1 : 1);
        stopped |= inside & ~wall;
      }
      to[lane] &= ~wall;
    }
    to[p.speed] |= stopped;
    return moved;
  }

  void rise(const Pose& pose, int frames, int chunk, const Lanes& moved, Bits all) {
    const int y = pose.y - (2 * frames - 1);
    const Bits bumped = all & walls(y, chunk);
    if (bumped != all)
      add({frames > 1 ? Mode::rising : Mode::falling, y, frames - 1, pose.spare}, chunk, moved,
          all & ~bumped & ~deadly(y, pose.y, chunk));
    if (bumped == 0) return;
    const int under = (pose.y - p.height) / p.tile * p.tile + p.height;
    add({Mode::falling, under, 0, pose.spare}, chunk, moved,
        bumped & ~deadly(under, pose.y, chunk));
  }

  bool survives(int fall) const { return p.fatal == 0 || fall < p.fatal; }

  void fall(const Pose& pose, int chunk, const Lanes& moved, Bits all) {
    const int y = pose.y + p.drop(pose.frame + 1);
    const int line = (pose.y + p.tile - 1) / p.tile * p.tile;
    if (line <= y) {
      const Bits landed = all & floors(line, chunk);
      if (landed != 0 && survives(fallen[at(pose.frame)] + line - pose.y))
        add({Mode::ground, line}, chunk, moved, landed & ~deadly(pose.y, line, chunk));
      all &=
          p.drop_through && p.generous && line < y ? ~row_of(line / p.tile, chunk).solid : ~landed;
    }
    if (all == 0 || y > rows * p.tile) return;
    const int frame = std::min(pose.frame + 1, static_cast<int>(fallen.size()) - 1);
    add({Mode::falling, y, frame, pose.spare, pose.late && frame <= p.coyote}, chunk, moved,
        all & ~deadly(pose.y, y, chunk));
  }

  void fly(const Pose& pose, int chunk, const Lanes& bits) {
    const Bits here = all_of(bits);
    const bool falling = pose.mode == Mode::falling;
    if (p.generous || !falling || survives(fallen[at(pose.frame)]))
      add_still({Mode::ladder, pose.y}, chunk, here & ladders(pose.y, chunk, &Masks::grab));
    const Lanes moved = sideways(bits, ~Bits{0}, walls(pose.y, chunk));
    const Bits all = all_of(moved);
    if (pose.late) rise(pose, p.rising, chunk, moved, all);
    if (pose.spare) rise({Mode::rising, pose.y}, p.rising, chunk, moved, all);
    if (falling) return fall(pose, chunk, moved, all);
    rise(pose, pose.frame, chunk, moved, all);
    if (pose.frame <= p.cut) return;
    if (p.cut > 0) return rise(pose, p.cut, chunk, moved, all);
    fall({Mode::falling, pose.y, 0, pose.spare}, chunk, moved, all);
  }

  // The positions from which the search goes on.
  Bits at_home(int y, int chunk) const {
    if (roaming) return ~Bits{0};
    return feet_row(y) == home.y ? over(chunk, home.x) : 0;
  }

  void stand(int y, int chunk, const Lanes& bits) {
    const Bits here = all_of(bits), steering = at_home(y, chunk), ready = here & steering;
    for (int x = 3 * chunk; x <= 3 * chunk + 3; ++x) {
      if (!bears(x, y / p.tile)) continue;
      if ((here & over(chunk, x)) != 0) reached.touched.push_back({x, feet_row(y)});
      if ((bits[at(lanes / 2)] & over(chunk, x)) != 0) reached.rested.push_back({x, feet_row(y)});
    }
    const bool spare = p.air_jump && p.generous;
    add({Mode::rising, y, p.rising, p.air_jump}, chunk, bits, ready);
    add_still({Mode::ladder, y}, chunk, ready & ladders(y, chunk, &Masks::hold));
    climb(y, 1, chunk, ready);
    if (p.drop_through && y < rows * p.tile)
      add({Mode::falling, y + 1, 0, spare}, chunk, bits,
          ready & ~walls(y + 1, chunk) & ~deadly(y, y + 1, chunk));
    const Lanes moved = sideways(bits, steering, walls(y, chunk));
    fall({Mode::falling, y, 0, spare, true}, chunk, moved, all_of(moved));
  }

  // A ladder is left only at a few heights: on the line between two tiles, with the head on such a
  // line, and just past either.
  bool is_rung(int y) const {
    const int feet = y % p.tile, head = (y - p.height) % p.tile;
    return feet == 0 || head == 0 || (p.generous && (feet == 1 || head == p.tile - 1));
  }

  // To the next rung; `way` is 1 for down.
  void climb(int from, int way, int chunk, Bits bits) {
    if (bits == 0) return;
    if (way > 0 && from % p.tile == 0) bits &= ~row_of(from / p.tile, chunk).platform;
    int y = from + way;
    while (y > p.height && !is_rung(y)) y += way;
    if (y < p.height || y > rows * p.tile) return;
    bits &= ~walls(y, chunk) & ~deadly(std::min(from, y), std::max(from, y), chunk);
    add_still({Mode::ladder, y}, chunk, bits & ladders(y, chunk, &Masks::hold));
    if (y % p.tile == 0)
      add_still({Mode::ground, y}, chunk,
                bits & floors(y, chunk) & ladders(from, chunk, &Masks::hold));
  }

  void hang(int y, int chunk, Bits bits) {
    const int row = feet_row(y);
    for (int x = 3 * chunk; x <= 3 * chunk + 3; ++x) {
      if (tile_at(x, row) != 'H' || (bits & holding(chunk, x)) == 0) continue;
      reached.touched.push_back({x, row});
      reached.rested.push_back({x, row});
    }
    bits &= at_home(y, chunk) | ~row_of(row, chunk).hold;
    if (bits == 0) return;
    climb(y, -1, chunk, bits);
    climb(y, 1, chunk, bits);
    if (!is_rung(y)) return;
    const Bits free = ladders(y, chunk, &Masks::hold) & ~walls(y, chunk) & ~deadly(y, y, chunk);
    for (int step = 0; step < 8; ++step) bits |= (bits << 1 | bits >> 1) & free;
    add_still({Mode::ladder, y}, chunk, bits);
    Lanes leaving = still(bits);
    if (p.generous) leaving.fill(bits);
    add({Mode::falling, y, 0, p.air_jump && p.generous}, chunk, leaving, bits);
    if (p.generous) add({Mode::rising, y, p.rising, p.air_jump}, chunk, leaving, bits);
  }

  Reached run(Cell from, bool everywhere) {
    home = from;
    roaming = everywhere;
    reached = {};
    const int x = from.x * across + (across - p.width) / 2, y = (from.y + 1) * p.tile;
    add_still({bears(from.x, from.y + 1) ? Mode::ground : Mode::ladder, y}, x / 48,
              between(x / 48, x, x));
    for (std::size_t next = 0; next < queue.size();) {
      const int id = queue[next++];
      nodes[at(id)].queued = false;
      const Node node = nodes[at(id)];
      Lanes bits{};
      std::swap_ranges(bits.data(), bits.data() + lanes, &words[at((2 * id + 1) * lanes)]);
      if (node.pose.mode == Mode::ground)
        stand(node.pose.y, node.chunk, bits);
      else if (node.pose.mode == Mode::ladder)
        hang(node.pose.y, node.chunk, all_of(bits));
      else
        fly(node.pose, node.chunk, bits);
    }
    for (const Node& node : nodes) first[at(node.pose.y * chunks + node.chunk)] = -1;
    std::fill_n(words.begin(), 2 * nodes.size() * at(lanes), 0);
    nodes.clear();
    queue.clear();
    for (std::vector<Cell>* list : {&reached.touched, &reached.rested}) {
      std::sort(list->begin(), list->end());
      list->erase(std::unique(list->begin(), list->end()), list->end());
    }
    return reached;
  }

  Physics p;
  int columns, rows, chunks, lanes;
  Map cells;
  std::vector<Masks> masks;
  std::vector<int> fallen;  // After each number of frames, until it no longer matters.
  std::vector<int> first;   // For each height and chunk, a node.
  std::vector<Node> nodes;
  std::vector<Bits> words;  // For each node the lanes seen, and then those not yet followed.
  std::vector<int> queue;
  Cell home;
  bool roaming = false;
  Reached reached;
};

inline bool among(const std::vector<Cell>& sorted, Cell cell) {
  return std::binary_search(sorted.begin(), sorted.end(), cell);
}

}  // namespace physics
