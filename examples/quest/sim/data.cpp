// Reads the data files. Each section may name only what the sections before it define.
#include "sim/data.hpp"

#include <fstream>
#include <sstream>

#include "sim/field.hpp"

namespace quest {
namespace {

Colour read_colour(const Field& field) {
  const std::string text = field.text();
  field.expect(text.size() == 7 && text[0] == '#' &&
                   text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos,
               "a colour such as \"#40c070\"");
  return static_cast<Colour>(std::stoul(text.substr(1), nullptr, 16));
}

Sprite read_sprite(const Field& field, const Data& data) {
  field.allow({"rows", "mirror"});
  const std::vector<Field> rows = field["rows"].list();
  const bool mirror = field["mirror"].flag();
  const int width = static_cast<int>(rows[0].text().size());
  Sprite sprite({mirror ? 2 * width : width, static_cast<int>(rows.size())});
  Point at;
  for (const Field& row : rows) {
    const std::string cells = row.text();
    row.expect(std::ssize(cells) == width, std::to_string(width) + " wide, like the first row");
    for (const char cell : cells) {
      row.expect(cell == '.' || (cell >= '1' && cell <= '3') || data.palette.contains(cell),
                 "made of the palette's letters, 1, 2, 3 and dots");
      sprite[at] = cell;
      if (mirror) sprite[{sprite.width() - 1 - at.x, at.y}] = cell;
      ++at.x;
    }
    at = {0, at.y + 1};
  }
  return sprite;
}

void read_art(const Field& file, Data& data) {
  file.allow({"palette", "sprites"});
  for (const Field& entry : file["palette"].members()) {
    if (entry.name().size() != 1) entry.refuse("must have a name of one letter");
    data.palette[entry.name()[0]] = read_colour(entry);
  }
  // The drawing code asks for these by name.
  for (const char* name : {"hero_back", "hero_side", "sword", "heart", "coin", "switch"}) {
    if (const Field sprite = file["sprites"][name]; !sprite) sprite.refuse("is missing");
  }
  for (const Field& entry : file["sprites"].members()) {
    data.sprites[entry.name()] = read_sprite(entry, data);
  }
}

Look read_look(const Field& field, const Data& data) {
  return {field["sprite"].entry_of(data.sprites),
          field["colour"] ? read_colour(field["colour"]) : 0xffffff};
}

Attack read_attack(const Field& field) {
  const Field element = field["element"];
  return {field["damage"].number(0, 1000),
          element ? element.choice<Element>({"blade", "blunt", "fire"}) : Element::blunt};
}

// From pixels a second.
int read_speed(const Field& field) { return field.number(4, 400) * pixel / steps_per_second; }

ProjectileKind read_projectile(const Field& field, const Data& data) {
  field.allow({"sprite", "colour", "damage", "element", "speed", "tiles"});
  return {read_look(field, data), read_attack(field), read_speed(field["speed"]),
          field["tiles"].number(1, 100) * tile};
}

ObjectKind read_object(const Field& field, const Data& data, const Field::Words& fields) {
  field.allow(fields);
  return {.title = field["title"] ? field["title"].text() : field.name(),
          .look = read_look(field, data),
          .heals = field["heals"].number(0, 1000, 0),
          .coins = field["coins"].number(0, 1000, 0),
          .blocks = field["blocks"].flag(),
          .glows = field["glows"].flag(),
          .thrown = field["thrown"] ? field["thrown"].entry_of(data.projectiles) : nullptr,
          .drops = field["drops"] ? field["drops"].entry_of(data.drops) : nullptr};
}

Drops read_drops(const Field& field, const Data& data) {
  std::vector<warren::Weighted<const ObjectKind*>> entries;
  for (const Field& entry : field.members()) {
    const bool nothing = entry.name() == "nothing";
    entries.push_back({nothing ? nullptr : entry.entry_of(data.pickups, entry.name()),
                       entry.number(0, 1'000'000)});
  }
  return field.checked(Drops::make(std::move(entries)));
}

Creature read_creature(const Field& field, const Data& data, Field::Words fields) {
  fields.insert(fields.end(), {"title", "sprite", "colour", "health", "speed", "size", "recovery",
                               "damage", "element", "resists"});
  field.allow(fields);
  Creature kind = {.title = field["title"] ? field["title"].text() : field.name(),
                   .look = read_look(field, data),
                   .health = field["health"].number(1, 1000),
                   .radius = field["size"].number(4, 32, 12) * pixel / 2,
                   .recovery = field["recovery"].number(1, 600, 14),
                   .attack = read_attack(field)};
  if (const Field resists = field["resists"]) {
    resists.allow({"blade", "blunt", "fire"});
    // A monster that no sword can hurt could keep a room shut for good.
    kind.resists = {resists["blade"].number(-400, 99, 0), resists["blunt"].number(-400, 100, 0),
                    resists["fire"].number(-400, 100, 0)};
  }
  const Field moves = field["moves"];
  kind.gait = moves ? moves.choice<Gait>({"still", "wander", "chase"}) : Gait::chase;
  if (kind.gait != Gait::still || field["speed"]) kind.speed = read_speed(field["speed"]);
  kind.flies = field["flies"].flag();
  kind.heavy = field["heavy"].flag() || kind.gait == Gait::still;
  if (field["shoots"] || field["reload"]) {
    kind.shoots = field["shoots"].entry_of(data.projectiles);
    kind.reload = field["reload"].number(1, 6000);
  }
  if (field["drops"]) kind.drops = field["drops"].entry_of(data.drops);
  return kind;
}

warren::WeightedTable<BossAction> read_actions(const Field& list, const Data& data) {
  std::vector<warren::Weighted<BossAction>> entries;
  for (const Field& field : list.list()) {
    BossAction action = {.kind = field["do"].choice<BossAction::Kind>({"walk", "dash", "shoot"})};
    if (action.kind == BossAction::Kind::shoot) {
      field.allow({"do", "weight", "cast", "wait", "projectile", "count", "spread"});
      action.projectile = field["projectile"].entry_of(data.projectiles);
      action.count = field["count"].number(1, 32, 1);
      action.spread = field["spread"].number(0, 16, 2);
    } else {
      field.allow({"do", "weight", "cast", "wait", "tiles"});
      action.tiles = field["tiles"].number(1, 30);
    }
    action.cast = field["cast"].number(1, 6000);
    action.wait = field["wait"].number(1, 6000);
    entries.push_back({action, field["weight"].number(0, 1'000'000, 1)});
  }
  return list.checked(warren::WeightedTable<BossAction>::make(std::move(entries)));
}

// Warren places what these tables name, and hands the names back on its markers.
warren::SpawnTable read_spawns(const Field& field, const Data& data) {
  field.allow({"monsters", "pickups", "props", "rooms", "chance", "least", "most", "per_tiles",
               "from_intensity"});
  warren::SpawnTable table = {.roles = {},
                              .least_intensity = field["from_intensity"].number(0, 100, 0),
                              .chance = field["chance"].number(0, 100, 100),
                              .least_budget = field["least"].number(0, 1000),
                              .per_tiles = field["per_tiles"].number(0, 10'000, 0)};
  table.most_budget = field["most"].number(table.least_budget, 1000);
  for (const Field& role : field["rooms"].list()) {
    const Field::Words roles = {"start",  "normal", "boss",     "treasure", "shop",
                                "secret", "hub",    "miniboss", "vault",    "ambush"};
    table.roles.push_back(roles[role.choice<std::size_t>(roles)]);
  }
  const std::array lists = {field["monsters"], field["pickups"], field["props"]};
  field.expect(std::count_if(lists.begin(), lists.end(), [](const Field& f) { return !!f; }) == 1,
               "a table of just one of monsters, pickups and props");
  using warren::MarkerKind;
  table.kind = lists[0] ? MarkerKind::monster : lists[1] ? MarkerKind::loot : MarkerKind::prop;
  for (const Field& entry : (lists[0] ? lists[0] : lists[1] ? lists[1] : lists[2]).members()) {
    warren::Spawn spawn = {.name = entry.name(), .weight = entry.number(0, 1'000'000)};
    if (table.kind == MarkerKind::monster) {
      spawn.cost = (entry.entry_of(data.monsters, spawn.name)->health + 3) / 4;
    } else {
      spawn.blocks = entry.entry_of(lists[1] ? data.pickups : data.props, spawn.name)->blocks;
    }
    table.spawns.push_back(spawn);
  }
  return table;
}

void read_rules(const Field& file, Data& data) {
  file.allow(
      {"projectiles", "pickups", "drops", "props", "things", "hero", "monsters", "boss", "spawns"});
  for (const Field& each : file["projectiles"].members()) {
    data.projectiles[each.name()] = read_projectile(each, data);
  }
  for (const Field& each : file["pickups"].members()) {
    data.pickups[each.name()] = read_object(each, data, {"sprite", "colour", "heals", "coins"});
  }
  for (const Field& each : file["drops"].members()) {
    data.drops.emplace(each.name(), read_drops(each, data));
  }
  for (const Field& each : file["props"].members()) {
    data.props[each.name()] =
        read_object(each, data, {"sprite", "colour", "blocks", "glows", "thrown", "drops"});
  }
  if (const Field other = file["things"]["other"]; !other) other.refuse("is missing");
  for (const Field& each : file["things"].members()) {
    data.things[each.name()] =
        read_object(each, data, {"title", "sprite", "colour", "glows", "thrown"});
  }
  data.hero = read_creature(file["hero"], data, {});
  data.hero.attack.damage = file["hero"]["damage"].number(1, 1000);
  data.hero.attack.element = file["hero"]["element"].choice<Element>({"blade"});
  for (const Field& each : file["monsters"].members()) {
    data.monsters[each.name()] =
        read_creature(each, data, {"moves", "flies", "heavy", "shoots", "reload", "drops"});
  }
  const Field boss = file["boss"];
  data.boss = {read_creature(boss, data, {"drops", "near_within", "near", "far"}),
               boss["near_within"].number(1, 100) * tile, read_actions(boss["near"], data),
               read_actions(boss["far"], data)};
  data.boss.creature.heavy = true;
  std::vector<warren::SpawnTable> tables;
  for (const Field& each : file["spawns"].list()) tables.push_back(read_spawns(each, data));
  data.spawns = file["spawns"].checked(warren::SpawnTables::make(std::move(tables)));
}

}  // namespace

const ObjectKind& Data::thing(std::string_view name) const {
  const auto found = things.find(name);
  return found != things.end() ? found->second : things.at("other");
}

warren::Result<TextFile> read_text(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  std::ostringstream text;
  if (file && text << file.rdbuf()) return TextFile{path, text.str()};
  return warren::Error{warren::ErrorCode::file, "cannot read " + path + ", or it is empty"};
}

warren::Result<Data> parse_data(const TextFile& rules, const TextFile& art) {
  try {
    Data data;
    read_art(Field(parse_json(art), art.name), data);
    read_rules(Field(parse_json(rules), rules.name), data);
    return data;
  } catch (const Mistake& mistake) {
    return warren::Error{warren::ErrorCode::bad_input, mistake.what()};
  }
}

std::string data_folder() { return QUEST_DATA_FOLDER; }

warren::Result<Data> load_data(const std::string& rules_path, const std::string& art_path) {
  const auto rules = read_text(rules_path);
  if (!rules) return rules.error();
  const auto art = read_text(art_path);
  if (!art) return art.error();
  return parse_data(*rules, *art);
}

}  // namespace quest
