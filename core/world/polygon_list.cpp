#include "polygon_list.hpp"

#include <algorithm>
#include <tuple>

namespace footfall {

struct PolygonList::Item {
  std::uint32_t place;
  Box box;
  Vec3 anchor;
};

Box touch_bounds(const Polygon& polygon) {
  // Beyond the tip of a needle, rounding decides which side of each edge a point is on.
  constexpr float kSharpest = 1e-3F;
  Box box = kNowhere;
  float warp = 0;
  float shortest = kInfinity;
  float longest = 0;
  float twice_area = 0;
  for (const Polygon::Edge& edge : polygon.edges) {
    box.grow(edge.start);
    warp = std::max(warp, std::abs(distance(polygon.plane, edge.start)));
    longest = std::max(longest, length(edge.along));
    twice_area += dot(polygon.edges[0].start - edge.start, edge.inward);
    if (edge.inward_squared > 0) {
      shortest = std::min(shortest, length(edge.inward));
    }
  }
  if (!(twice_area > kSharpest * longest * longest)) {
    return kEverywhere;
  }
  // The tests take the polygon as flat. An edge that leaves the plane shifts the stretch that is abreast of it.
  const float for_warp = warp + 6 * warp * warp / shortest;
  const float for_rounding = 1e-3F + 4e-6F * largest_coordinate(box) + 1e-3F * longest;
  return box.padded(for_warp + for_rounding);
}

PolygonList::PolygonList(std::span<const Polygon> all, std::span<const std::uint32_t> chosen, ShortCuts short_cuts) {
  std::vector<Item> items;
  for (const std::uint32_t index : chosen) {
    const Polygon& polygon = all[index];
    const Vec3 anchor = (polygon.edges[0].start + polygon.edges[polygon.edges.size() / 2].start) * 0.5F;
    items.push_back({static_cast<std::uint32_t>(items.size()), touch_bounds(polygon), anchor});
    polygons_.push_back(&polygon);
  }
  if (short_cuts == ShortCuts::off) {
    return;
  }
  if (items.size() > kFewPolygons) {
    add_fork(items);
    return;
  }
  quads_.resize((items.size() + 3) / 4);
  for (const Item& item : items) {
    quads_[item.place / 4].boxes.set(item.place % 4, item.box);
    quads_[item.place / 4].planes.set(item.place % 4, polygons_[item.place]->plane);
  }
}

std::uint32_t PolygonList::add_fork(std::span<Item> items) {
  // Each branch but the last gets a power of 4, so that the forks below it are full.
  std::size_t share = 1;
  while (4 * share < items.size()) {
    share *= 4;
  }
  const auto halve = [share](std::span<Item> part) {
    Box spread = kNowhere;
    for (const Item& item : part) {
      spread.grow(item.anchor);
    }
    const Vec3 size = spread.high - spread.low;
    const auto y_or_z = size.y >= size.z ? &Vec3::y : &Vec3::z;
    const auto axis = size.x >= size.*y_or_z ? &Vec3::x : y_or_z;
    const std::size_t shares = (part.size() + share - 1) / share;
    const std::size_t middle = std::min(part.size(), (shares + 1) / 2 * share);
    std::nth_element(part.begin(), part.begin() + static_cast<std::ptrdiff_t>(middle), part.end(),
                     [&](const Item& a, const Item& b) {
                       return std::tie(a.anchor.*axis, a.place) < std::tie(b.anchor.*axis, b.place);
                     });
    return std::pair{part.first(middle), part.subspan(middle)};
  };
  const auto [left, right] = halve(items);
  const auto [a, b] = halve(left);
  const auto [c, d] = halve(right);

  const auto index = static_cast<std::uint32_t>(forks_.size());
  forks_.emplace_back();
  const std::array branches{a, b, c, d};
  std::array<std::uint32_t, 4> firsts{kNone, kNone, kNone, kNone};
  for (std::size_t i = 0; i < branches.size(); ++i) {
    for (const Item& item : branches[i]) {
      firsts[i] = std::min(firsts[i], item.place);
    }
  }
  Fork fork;
  for (std::size_t i = 0; i < branches.size(); ++i) {
    if (branches[i].empty()) {
      continue;
    }
    const auto lane = static_cast<std::size_t>(
        std::count_if(firsts.begin(), firsts.end(), [&](std::uint32_t first) { return first < firsts[i]; }));
    Box box = kNowhere;
    for (const Item& item : branches[i]) {
      box.grow(item.box);
      fork.last[lane] = std::max(fork.last[lane], static_cast<int>(item.place));
    }
    fork.first[lane] = static_cast<int>(firsts[i]);
    fork.boxes.set(lane, box);
    fork.fork[lane] = branches[i].size() > 1 ? add_fork(branches[i]) : 0;
  }
  forks_[index] = fork;
  return index;
}

}  // namespace footfall
