if(SHARDTUNE_SUITE STREQUAL "rocprim")
  include(rocprim_target.cmake)
endif()

# rocPRIM's type classes, each with the type that is measured for it.
set(rocprim_sizes rocprim::int128_t SIZE 16 int64_t int short int8_t)
set(rocprim_types double float rocprim::half SIZE 0..2 FLOATING ${rocprim_sizes})
# Sorting or merging keys alone is a slot of its own.
set(rocprim_optional_sizes ${rocprim_sizes} rocprim::empty_type SIZE 1 EXACT)

set(transposed_load rocprim::block_load_method::block_load_transpose)
set(transposed_store rocprim::block_store_method::block_store_transpose)
set(warp_scan rocprim::block_scan_algorithm::using_warp_scan)

# The items that a transposing load or store keeps in shared memory, with its padding against bank conflicts.
set(padded_tile "(bs * ipt * (32 + is_power_of_two(ipt)) / 32)")

# Sizes in bytes of input. The large one is beyond any GPU's L2 cache. The medium one is for algorithms that
# take longer over an item, and is with its output. The small one is not scored, but a winner may not be
# much slower on it.
set(large 268435456)
set(medium 67108864)
set(small 1048576)

include(rocprim_import.cmake)

# rocprim_study(<id> <struct> <argument of shardtune_add_study>...)
# <id> names rocPRIM's config header, and <struct> the template that the header specialises.
function(rocprim_study id struct)
  suite_study(rocprim ${id} benchmark.hpp
    DEFAULT_CONFIG rocprim::default_config
    TEMPLATE rocprim_config.hpp.inja
    VARIABLES struct=${struct} ${rocprim_import_variables}
    ${rocprim_build_arguments}
    ${ARGN}
  )
  set_property(GLOBAL APPEND PROPERTY rocprim_studies ${id})
endfunction()

add_study_folders()
include(rocprim_package.cmake)
