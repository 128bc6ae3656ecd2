# What `shardtune generate -b` must know of every rocPRIM study. docs/rocprim-import.md explains each variable.
set(
  rocprim_import_variables
  "architectures=gfx803 gfx900 gfx906 gfx908 gfx90a gfx942 gfx1030 gfx1100 gfx1102 gfx1200 gfx1201"
  "borrow=unknown=gfx908 gfx90a=gfx908"
  "stand_ins=custom_type<char,double>=rocprim::int128_t"
  "library_template=rocprim/header.hpp.inja"
)
