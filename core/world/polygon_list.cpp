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

PolygonList::PolygonList(std::span<const Polygon> all, std::span<const std::uint32_t> chosen) {
  std::vector<Item> items;
  for (const std::uint32_t index : chosen) {
    const Polygon& polygon = all[index];
    const Vec3 anchor = (polygon.edges[0].start + polygon.edges[polygon.edges.size() / 2].start) * 0.5F;
    items.push_back({static_cast<std::uint32_t>(items.size()), touch_bounds(polygon), anchor});
    polygons_.push_back(&polygon);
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

void PolygonList::Fork::set_box(std::size_t lane, const Box& box) {
  std::size_t index = 0;
  for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    low[index][lane] = box.low.*axis;
    high[index++][lane] = box.high.*axis;
  }
}

inline unsigned PolygonList::Fork::reached_by(const Sphere& sphere) const {
  const auto gap_squared = [&](std::size_t axis, float center) {
    const Lanes below = low[axis] - center;
    const Lanes above = center - high[axis];
    const Lanes outside = below > above ? below : above;
    const Lanes gap = outside < 0 ? Lanes{} : outside;
    return gap * gap;
  };
  const Vec3 center = sphere.center;
  return lane_bits(gap_squared(0, center.x) + gap_squared(1, center.y) + gap_squared(2, center.z) <=
                   squared(sphere.radius));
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
  Fork fork;
  std::size_t lane = 0;
  for (const std::span<Item> branch : {a, b, c, d}) {
    if (branch.empty()) {
      continue;
    }
    Box box = kNowhere;
    fork.first[lane] = kNone;
    for (const Item& item : branch) {
      box.grow(item.box);
      fork.first[lane] = std::min(fork.first[lane], item.place);
      fork.last[lane] = std::max(fork.last[lane], item.place);
    }
    fork.set_box(lane, box);
    fork.fork[lane] = branch.size() > 1 ? add_fork(branch) : 0;
    ++lane;
  }
  forks_[index] = fork;
  return index;
}

std::uint32_t PolygonList::search(const Fork& fork, const Sphere& sphere, std::uint32_t from,
                                  std::uint32_t best) const {
  for (unsigned near = fork.reached_by(with_slack(sphere)); near != 0; near &= near - 1) {
    const auto lane = static_cast<std::size_t>(std::countr_zero(near));
    const std::uint32_t first = fork.first[lane];
    if (first >= best || fork.last[lane] < from) {
      continue;
    }
    if (first != fork.last[lane]) {
      best = search(forks_[fork.fork[lane]], sphere, from, best);
    } else if (hits_sphere(*polygons_[first], sphere)) {
      best = first;
    }
  }
  return best;
}

}  // namespace footfall
