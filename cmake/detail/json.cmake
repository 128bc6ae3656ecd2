# Builds JSON text. string(JSON) parses the whole document again for each member, which is too slow.
include_guard(GLOBAL)

function(_shardtune_json_string result text)
  string(REGEX REPLACE "([\\\\\"])" "\\\\\\1" text "${text}")
  string(REGEX REPLACE "[\t\r\n]" " " text "${text}")
  set(${result} "\"${text}\"" PARENT_SCOPE)
endfunction()

function(_shardtune_json_strings result values)
  set(items "")
  foreach(value IN LISTS values)
    _shardtune_json_string(item "${value}")
    _shardtune_json_append(items "${item}")
  endforeach()
  set(${result} "[${items}]" PARENT_SCOPE)
endfunction()

# Appends JSON to the comma-separated text in a variable.
function(_shardtune_json_append _variable _json)
  if("${${_variable}}" STREQUAL "")
    set(${_variable} "${_json}" PARENT_SCOPE)
  else()
    set(${_variable} "${${_variable}}, ${_json}" PARENT_SCOPE)
  endif()
endfunction()

# Appends "key": "text".
function(_shardtune_json_member _members _key _text)
  _shardtune_json_string(_quoted "${_text}")
  _shardtune_json_append(${_members} "\"${_key}\": ${_quoted}")
  set(${_members} "${${_members}}" PARENT_SCOPE)
endfunction()

# The object of the <name>=<text> that arg_<keyword> lists.
function(_shardtune_json_assignments where keyword result)
  set(members "")
  foreach(assignment IN LISTS arg_${keyword})
    if(NOT assignment MATCHES "^([A-Za-z_][A-Za-z0-9_]*)=(.*)$")
      message(FATAL_ERROR "${where}: each of ${keyword} is <name>=<text>, unlike '${assignment}'")
    endif()
    _shardtune_json_member(members "${CMAKE_MATCH_1}" "${CMAKE_MATCH_2}")
  endforeach()
  set(${result} "{${members}}" PARENT_SCOPE)
endfunction()

# The text goes in through a variable, so that its own @name@ are left alone.
function(_shardtune_write_if_changed path text)
  file(CONFIGURE OUTPUT "${path}" CONTENT "@text@" @ONLY)
endfunction()
