#!/bin/sh
# record.sh FILE COMMAND...
# A compiler or linker launcher. It runs the command and keeps it in FILE, after the working
# directory, each field ended by a NUL. It copies the depfile to FILE.d, since Ninja deletes it.
set -eu
record=$1
shift
"$@"
previous=
for argument; do
  if [ "$previous" = -MF ]; then cp "$argument" "$record.d"; fi
  previous=$argument
done
printf '%s\0' "$PWD" "$@" >"$record"
