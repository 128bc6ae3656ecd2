#pragma once

#include <string>
#include <vector>

#include "core/study.hpp"

namespace shardtune {

struct SlotLookup {
  Assignment asked;
  Assignment slot;
  std::string miss;  // why no slot takes what was asked, if none does
};

// The slots that a header picks for selectors given as [<name>=]<value>. A type that is neither standard nor the
// study's own is <type>:<bytes>[:floating]. A selector that is left out takes each of its values.
std::vector<SlotLookup> look_up_slots(const Study& study, const std::vector<std::string>& selectors);

}  // namespace shardtune
