# What a user sets to tune for their own problem. Sets the sizes, own_type and own_type_arguments.
set(SHARDTUNE_ROCPRIM_BYTES "" CACHE STRING "The bytes of input in each scored workload; empty means the suite's sizes")
set(SHARDTUNE_ROCPRIM_TYPE "" CACHE STRING "A value type of your own, which gets slots beside the type classes")
set(SHARDTUNE_ROCPRIM_TYPE_SIZE "" CACHE STRING "The size of SHARDTUNE_ROCPRIM_TYPE in bytes")
set(SHARDTUNE_ROCPRIM_TYPE_HEADER "" CACHE FILEPATH "The header that defines SHARDTUNE_ROCPRIM_TYPE")

# Sizes in bytes of input. The medium and modest ones keep the launches of slower algorithms short. The small
# one is not scored, but a winner may not be much slower on it.
set(large 268435456)
set(medium 67108864)
set(modest 33554432)
set(small 1048576)
if(NOT SHARDTUNE_ROCPRIM_BYTES STREQUAL "")
  # Several of rocPRIM's algorithms count items in 32 bits.
  if(NOT SHARDTUNE_ROCPRIM_BYTES MATCHES "^[1-9][0-9]*$" OR SHARDTUNE_ROCPRIM_BYTES GREATER 2147483648)
    message(
      FATAL_ERROR
      "SHARDTUNE_ROCPRIM_BYTES must be a number from 1 to 2147483648, not '${SHARDTUNE_ROCPRIM_BYTES}'"
    )
  endif()
  set(large ${SHARDTUNE_ROCPRIM_BYTES})
  set(medium ${large})
  set(modest ${large})
endif()

set(own_type "")
set(own_type_arguments "")
if(NOT SHARDTUNE_ROCPRIM_TYPE STREQUAL "")
  if(NOT SHARDTUNE_ROCPRIM_TYPE_SIZE MATCHES "^[1-9][0-9]*$")
    message(FATAL_ERROR "Set SHARDTUNE_ROCPRIM_TYPE_SIZE to the size of ${SHARDTUNE_ROCPRIM_TYPE} in bytes")
  elseif(NOT EXISTS "${SHARDTUNE_ROCPRIM_TYPE_HEADER}" OR IS_DIRECTORY "${SHARDTUNE_ROCPRIM_TYPE_HEADER}")
    message(
      FATAL_ERROR
      "Set SHARDTUNE_ROCPRIM_TYPE_HEADER to the file that defines ${SHARDTUNE_ROCPRIM_TYPE}; "
      "'${SHARDTUNE_ROCPRIM_TYPE_HEADER}' is no file"
    )
  endif()
  set(own_type "${SHARDTUNE_ROCPRIM_TYPE}" SIZE ${SHARDTUNE_ROCPRIM_TYPE_SIZE} EXACT)
  set(own_type_header "${CMAKE_CURRENT_BINARY_DIR}/own_type.hpp")
  configure_file(own_type.hpp.in "${own_type_header}" @ONLY)
  set(own_type_arguments COMPILE_DEFINITIONS "SHARDTUNE_OWN_TYPE_HEADER=\"${own_type_header}\"")
endif()
