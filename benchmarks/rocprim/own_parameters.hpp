#pragma once

#include <rocprim/device/config_types.hpp>
#include <type_traits>

// Whether a kernel's config is a candidate. The default's parameters depend on the architecture, which the host
// pass does not know, so all of its kernels are compiled.
template <class Wrapped>
constexpr bool has_own_parameters = false;

template <template <class...> class Wrapper, class Config, class... Types>
constexpr bool has_own_parameters<Wrapper<Config, Types...>> = !std::is_same_v<Config, rocprim::default_config>;
