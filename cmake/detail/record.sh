#!/bin/sh
# record.sh FILE [--headers | --gpu-headers] COMMAND...
# A compiler or linker launcher. It runs the command and keeps it in FILE, after the working
# directory, each field ended by a NUL.
#
# --headers also keeps the compiler's depfile in FILE.d, since Ninja deletes it.
# --gpu-headers adds to both the headers of Clang's pass for the GPU, which Clang leaves out.
set -eu
record=$1
shift
mode=
case $1 in --headers | --gpu-headers) mode=$1 && shift ;; esac

depfile=
previous=
for argument; do
  if [ "$previous" = -MF ]; then depfile=$argument; fi
  previous=$argument
done

compile() {
  # The Makefile generator may scan for headers itself, as it does for HIP.
  if [ -z "$depfile" ]; then
    depfile=$record.own.d
    set -- "$@" -MD -MT probe -MF "$depfile"
  fi
  if [ "$mode" = --gpu-headers ]; then
    # -Wp would split a path at its commas.
    of_gpu=shardtune-gpu-$$.d
    trap 'rm -f "$of_gpu"' EXIT
    "$@" -Xarch_device "-Wp,-dependency-file,$of_gpu"
    cat "$of_gpu" >>"$depfile"
  else
    "$@"
  fi
  cp "$depfile" "$record.d"
}

if [ -n "$mode" ]; then compile "$@"; else "$@"; fi
printf '%s\0' "$PWD" "$@" >"$record"
