// Reads a config header of rocPRIM's: a primary template and its specialisations.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "generator/import/region.hpp"

namespace shardtune::importing {

// A partial specialisation. The views point into the header's text.
struct HeaderEntry {
  std::string_view comments;     // the lines just above it
  std::string_view declaration;  // from `template` to the semicolon
  std::string_view enabled_if;   // as written; empty if it has none, or names the selectors its own way
  std::string_view base;         // empty if it has none, or has members
  std::string architecture;      // as a name or number; empty for any
  std::string condition;         // all that it asks of the selectors; empty if that is a pattern such as pair<A, B>
  Region region;
};

struct HeaderEntries {
  std::vector<HeaderEntry> entries;
  std::size_t end = 0;  // where the namespace closes
};

// Explicit specialisations are left out: they win over any entry, and so need no care.
HeaderEntries read_header_entries(const LibraryStudy& study, std::string_view text);

// The values in a base class, or none if that is not the study's CONFIG.
Candidate candidate_in(const Study& study, std::string_view base);

// The value of an architecture in rocPRIM's enum, which is its number, or its name if it has none.
std::string architecture_number(std::string_view architecture);

}  // namespace shardtune::importing
