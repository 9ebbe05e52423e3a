#include "shadow_lists.hpp"

#include <algorithm>
#include <utility>

namespace footfall {
namespace {

constexpr unsigned kAllLanes = 0xF;

}  // namespace

void ShadowLists::add_body() {
  shadows_.emplace_back().reserve(kUsualCells);
  orders_.push_back(0);
  // At worst each cell that holds a body has a page that is nearly empty.
  const std::size_t shadows = shadows_.size() * kUsualCells;
  pages_.reserve(std::bit_ceil(std::min(shadows, first_pages_.size() + shadows / 4)));
}

bool ShadowLists::put(BodyIndex body, std::span<const Cell* const> cells, std::uint64_t order) {
  orders_[static_cast<std::size_t>(body)] = order;
  std::vector<Shadow>& shadows = shadows_[static_cast<std::size_t>(body)];
  if (std::ranges::equal(shadows, cells, {}, &Shadow::cell)) {
    return false;
  }
  for (const Shadow& shadow : shadows) {
    unlink(shadow);
  }
  shadows.clear();
  for (const Cell* cell : cells) {
    shadows.push_back(link(body, *cell));
  }
  return true;
}

void ShadowLists::set_box(BodyIndex body, const Box& box, CellId home) {
  for (const Shadow& shadow : shadows_[static_cast<std::size_t>(body)]) {
    const CellId cell = shadow.cell->id;
    pages_[shadow.page].boxes.set(shadow.lane, {rebased(box.low, home, cell), rebased(box.high, home, cell)});
  }
}

ShadowLists::Shadow ShadowLists::link(BodyIndex body, const Cell& cell) {
  std::uint32_t page = first_pages_[cell.number];
  while (page != kNoPage && pages_[page].taken == kAllLanes) {
    page = pages_[page].next;
  }
  if (page == kNoPage) {
    if (first_free_ == kNoPage) {
      first_free_ = static_cast<std::uint32_t>(pages_.size());
      pages_.emplace_back();
    }
    page = std::exchange(first_free_, pages_[first_free_].next);
    pages_[page].next = std::exchange(first_pages_[cell.number], page);
  }
  const auto lane = static_cast<std::uint32_t>(std::countr_one(pages_[page].taken));
  pages_[page].taken |= 1U << lane;
  pages_[page].bodies[lane] = body;
  return {&cell, page, lane};
}

void ShadowLists::unlink(const Shadow& shadow) {
  Page& page = pages_[shadow.page];
  page.boxes.unset(shadow.lane);
  page.taken &= ~(1U << shadow.lane);
  if (page.taken == 0) {
    std::uint32_t* before = &first_pages_[shadow.cell->number];
    while (*before != shadow.page) {
      before = &pages_[*before].next;
    }
    *before = std::exchange(page.next, first_free_);
    first_free_ = shadow.page;
  }
}

}  // namespace footfall
