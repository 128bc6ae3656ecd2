# Checks of arguments. `where` starts each message, and names the user's command.
include_guard(GLOBAL)

function(_shardtune_require_once where arguments)
  foreach(keyword IN LISTS ARGN)
    set(found "${arguments}")
    list(FILTER found INCLUDE REGEX "^${keyword}$")
    if(found MATCHES ";")
      message(FATAL_ERROR "${where}: ${keyword} is given twice; write a value of that name as \"'${keyword}'\"")
    endif()
  endforeach()
endfunction()

function(_shardtune_require_identifier where what name)
  if(NOT name MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
    message(FATAL_ERROR "${where}: ${what} '${name}' must be letters, digits and underscores")
  endif()
endfunction()

function(_shardtune_require_integer where what value)
  string(LENGTH "${value}" length)
  if(NOT value MATCHES "^(0|-?[1-9][0-9]*)$" OR length GREATER 18)
    message(FATAL_ERROR "${where}: ${what} must be an integer, not '${value}'")
  endif()
endfunction()

function(_shardtune_require_number where what value)
  if(NOT value MATCHES "^(0|[1-9][0-9]*)(\\.[0-9]+)?$")
    message(FATAL_ERROR "${where}: ${what} must be a number from 0 up, not '${value}'")
  endif()
endfunction()

function(_shardtune_require_file where what path)
  if(NOT EXISTS "${path}" OR IS_DIRECTORY "${path}")
    message(FATAL_ERROR "${where}: the ${what} file ${path} does not exist")
  endif()
endfunction()

# An empty `current` passes.
function(
  _shardtune_require_shard
  where
  count_name
  count
  current_name
  current
)
  if(NOT count MATCHES "^[1-9][0-9]*$" OR count GREATER 100000)
    message(FATAL_ERROR "${where}: ${count_name} must be from 1 to 100000, not '${count}'")
  endif()
  if(NOT current STREQUAL "" AND (NOT current MATCHES "^(0|[1-9][0-9]*)$" OR current GREATER_EQUAL count))
    math(EXPR last "${count} - 1")
    message(FATAL_ERROR "${where}: ${current_name} must be from 0 to ${last}, not '${current}'")
  endif()
endfunction()

function(_shardtune_require_distinct where what values)
  set(distinct "${values}")
  list(REMOVE_DUPLICATES distinct)
  if(distinct STREQUAL values)
    return()
  endif()
  set(seen "")
  foreach(value IN LISTS values)
    if(value IN_LIST seen)
      message(FATAL_ERROR "${where}: ${what} has '${value}' twice${ARGN}")
    endif()
    list(APPEND seen "${value}")
  endforeach()
endfunction()

# Each @name@ in the text must be one of the names.
function(_shardtune_require_placeholders where what text names)
  string(REGEX MATCHALL "@[A-Za-z_][A-Za-z0-9_]*@" used "${text}")
  foreach(placeholder IN LISTS used)
    string(REPLACE "@" "" name "${placeholder}")
    if(NOT name IN_LIST names)
      list(JOIN names ", " known)
      message(FATAL_ERROR "${where}: ${what} uses ${placeholder}, which is not one of: ${known}")
    endif()
  endforeach()
endfunction()

# Fails unless the text has @name@ for each of the names.
function(
  _shardtune_require_uses
  where
  what
  text
  names
  consequence
)
  foreach(name IN LISTS names)
    if(NOT text MATCHES "@${name}@")
      message(FATAL_ERROR "${where}: ${what} never uses @${name}@, so ${consequence}")
    endif()
  endforeach()
endfunction()
