// When a kernel may be left out, for the left_out.hpp of a study.
#pragma once

#include <rocprim/device/config_types.hpp>
#include <type_traits>

// For AMD, Clang optimises across functions with all their callers in view. A function that is left with one calling
// kernel gets that kernel's shared memory as a constant, and so other code than in a user's build.
#ifdef __HIP__
constexpr bool may_leave_a_lone_caller = false;
#else
constexpr bool may_leave_a_lone_caller = true;
#endif

// Whether a kernel's config is a candidate. The default's parameters depend on the architecture, which the host
// pass does not know, so all of its kernels are compiled.
template <class Wrapped>
constexpr bool has_own_parameters = false;

template <template <class...> class Wrapper, class Config, class... Types>
constexpr bool has_own_parameters<Wrapper<Config, Types...>> = !std::is_same_v<Config, rocprim::default_config>;
