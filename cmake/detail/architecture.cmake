# What is known of a GPU before there is one to ask.
include_guard(GLOBAL)

# Sets `architecture` (empty for the host) and `limits`, a JSON object.
function(_shardtune_architecture where language)
  set(architecture "")
  set(limits "{}")
  if(language STREQUAL "CXX")
    return(PROPAGATE architecture limits)
  endif()

  set(chosen "${CMAKE_${language}_ARCHITECTURES}")
  if(chosen STREQUAL "native")
    set(chosen "${CMAKE_${language}_ARCHITECTURES_NATIVE}")
  endif()
  if(chosen MATCHES "^([0-9]+)[af]?(-real)?$")
    set(architecture "sm_${CMAKE_MATCH_1}")
    # More takes dynamic shared memory, which each kernel has to ask for.
    set(shared_memory_bytes 49152)
    set(wave_size 32)
  elseif(chosen MATCHES "^(gfx[0-9a-f]+)(:[^;]*)?$")
    set(architecture "${CMAKE_MATCH_1}")
    set(shared_memory_bytes 65536)
    set(wave_size 64)
    if(architecture MATCHES "^gfx1...$")
      set(wave_size 32)
    elseif(architecture STREQUAL "gfx950")
      set(shared_memory_bytes 163840)
    endif()
  else()
    message(
      FATAL_ERROR
      "${where}: CMAKE_${language}_ARCHITECTURES must name the one architecture to tune for, "
      "not '${chosen}'"
    )
  endif()
  set(limits "{\"shared_memory_bytes\": ${shared_memory_bytes}, \"wave_size\": ${wave_size}}")
  return(PROPAGATE architecture limits)
endfunction()
