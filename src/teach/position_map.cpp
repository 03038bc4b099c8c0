#include "teach/position_map.h"

namespace hanoi::teach {

MapPoint map_point(const Position& position) {
  std::array<MapPoint, min_pegs> corners{{{1, 0}, {0, 1}, {2, 1}}};
  MapPoint point{0, 0};
  for (int disc = position.discs(); disc >= 1; --disc) {
    // Each disc picks a third of what is left, and that third lies mirrored about its own corner.
    const int peg = index(position.peg_of(disc));
    point.x += corners[peg].x << (disc - 1);
    point.y += corners[peg].y << (disc - 1);
    std::swap(corners[(peg + 1) % min_pegs], corners[(peg + 2) % min_pegs]);
  }
  return point;
}

std::vector<std::pair<MapPoint, MapPoint>> map_lines(int discs) {
  std::vector<Position> positions{Position::tower(discs, min_pegs, peg_at(0))};
  for (int disc = 1; disc <= discs; ++disc) {
    const size_t count = positions.size();
    for (size_t at = 0; at < 2 * count; ++at) {
      positions.push_back(positions[at % count]);
      positions.back().place(disc, peg_at(at < count ? 1 : 2));
    }
  }
  std::vector<std::pair<MapPoint, MapPoint>> lines;
  for (const Position& position : positions) {
    for (const Move move :
         {Move{peg_at(0), peg_at(1)}, Move{peg_at(0), peg_at(2)}, Move{peg_at(1), peg_at(2)}}) {
      if (position.allows(move)) lines.emplace_back(map_point(position), map_point(position.after(move)));
    }
  }
  return lines;
}

}  // namespace hanoi::teach
