if(SHARDTUNE_SUITE STREQUAL "rocprim")
  include(rocprim_target.cmake)
endif()
include(rocprim_options.cmake)

# rocPRIM's type classes, each with the type that is measured for it.
# gersemi: off
set(rocprim_sizes rocprim::int128_t SIZE 16 int64_t int short int8_t)
set(rocprim_types double float rocprim::half SIZE 0..2 FLOATING ${rocprim_sizes})
# For items that need be no numbers: not keys, and not where rocPRIM reads its header for numbers only.
set(rocprim_value_types ${rocprim_types} ${own_type})
set(rocprim_value_sizes ${rocprim_sizes} ${own_type})
# Sorting or merging keys alone is a slot of its own.
set(rocprim_optional_sizes ${rocprim_value_sizes} rocprim::empty_type SIZE 1 EXACT)
# gersemi: on

set(transposed_load rocprim::block_load_method::block_load_transpose)
set(transposed_store rocprim::block_store_method::block_store_transpose)
set(warp_scan rocprim::block_scan_algorithm::using_warp_scan)

# The items that a transposing load or store keeps in shared memory, with its padding against bank conflicts.
set(padded_tile "(bs * ipt * (32 + is_power_of_two(ipt)) / 32)")

include(rocprim_import.cmake)

# rocprim_study(<id> <struct> <argument of shardtune_add_study>...)
# <id> names rocPRIM's config header, and <struct> the template that the header specialises.
# The parameters' DEFAULTs are an entry that rocPRIM often ships, or close to one.
function(rocprim_study id struct)
  suite_study(rocprim ${id} benchmark.hpp
    DEFAULT_CONFIG rocprim::default_config
    TIMEOUT 20
    TEMPLATE rocprim_config.hpp.inja
    VARIABLES struct=${struct} ${rocprim_import_variables}
    ${rocprim_build_arguments}
    ${own_type_arguments}
    ${ARGN}
  )
  set_property(GLOBAL APPEND PROPERTY rocprim_studies ${id})
endfunction()

add_study_folders()
include(rocprim_package.cmake)
