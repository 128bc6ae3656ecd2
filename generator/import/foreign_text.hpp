// Names and other text as a library's own files have them.
#pragma once

#include <string>
#include <string_view>

namespace shardtune::importing {

// rocprim::custom_type<char, double> is custom_type<char,double>, as results spell a name in several ways.
std::string unqualified(std::string_view name);

// Text from a result file, short and printable enough for a message.
std::string in_quotes(std::string_view text);

}  // namespace shardtune::importing
