set(warp_sort "rocprim::WarpSortConfig<@lwss@, @ipts@, @bss@, @pt@, @lwsm@, @iptm@, @bsm@>")
set(pair_bytes "(sizeof(key_type) + (value_type != empty_type) * sizeof(value_type))")
set(partitioned WHEN "pa == 1")

# The names are those of rocPRIM's results: long and short radix bits; partitioning allowed; logical warp size,
# items per thread and block size for small and for medium segments; partitioning threshold; enable unpartitioned
# warp sort. rocPRIM 6.4 no longer reads the short radix bits, so they are not searched.
rocprim_study(device_segmented_radix_sort default_segmented_radix_sort_config
  BENCHMARK "segmented_radix_sort<@key_type@, @value_type@, @config@>"
  CONFIG "rocprim::segmented_radix_sort_config<@lrb@, @srb@, rocprim::kernel_config<@bs@, @ipt@>, std::conditional_t<@pa@, ${warp_sort}, rocprim::DisabledWarpSortConfig>, @eupws@>"
  SELECT key_type TYPES ${rocprim_types}
  SELECT value_type SIZES ${rocprim_optional_sizes}
  PARAMETER lrb 6 7 8 DEFAULT 8
  PARAMETER srb 0 2 4 5 6 8 WHEN false
  PARAMETER bs 128 256 DEFAULT 256
  PARAMETER ipt 4 8 12 16 17 DEFAULT 8
  PARAMETER pa 1 0
  PARAMETER lwss 4 8 16 32 DEFAULT 8 ${partitioned}
  PARAMETER ipts 2 4 8 DEFAULT 4 ${partitioned}
  PARAMETER bss 256
  PARAMETER pt 5 64 3000 DEFAULT 64 ${partitioned}
  PARAMETER lwsm 8 16 32 DEFAULT 16 ${partitioned}
  PARAMETER iptm 4 8 16 DEFAULT 8 ${partitioned}
  PARAMETER bsm 256
  PARAMETER eupws 1 0 ${partitioned}
  REQUIRE "pow2(lrb) <= bs" "lwss * ipts <= lwsm * iptm" "max(lwss, lwsm) <= wave_size"
          "bs * ipt * max(sizeof(key_type), sizeof(value_type)) + 4 * pow2(lrb) < shared_memory_bytes"
          # A wave's sort keeps keys and values side by side.
          "pa == 0 || max(bss * ipts, bsm * iptm) * ${pair_bytes} <= shared_memory_bytes"
  # Segments for a part of a wave, for a wave or a block, and for several tiles.
  WORKLOAD short_segments ${modest} 100
  WORKLOAD medium_segments ${modest} 1000
  WORKLOAD long_segments ${modest} 30000
  WORKLOAD small ${small} 1000 WEIGHT 0
  COST 4.7
  VARIABLES "base=default_segmented_radix_sort_config_base<6, 4>::type"
            "cfg_keys=wsc.pa=pa wsc.lwss=lwss wsc.ipts=ipts wsc.bss=bss wsc.pt=pt wsc.lwsm=lwsm wsc.iptm=iptm wsc.bsm=bsm"
)
