set(item_bytes "max(sizeof(key_type), sizeof(value_type))")

rocprim_study(device_radix_sort_block_sort default_radix_sort_block_sort_config
  BENCHMARK "radix_block_sort<@key_type@, @value_type@, @config@>"
  CONFIG "rocprim::kernel_config<@bs@, @ipt@>"
  SELECT key_type TYPES ${rocprim_types}
  SELECT value_type SIZES ${rocprim_optional_sizes}
  PARAMETER bs 64 128 256 512 1024 DEFAULT 256
  PARAMETER ipt RANGE 1 32 DEFAULT 8
  REQUIRE "bs * ipt >= 1024" "bs * ipt * ${item_bytes} <= shared_memory_bytes - 2000"
  WORKLOAD large ${medium}
  WORKLOAD small ${small} WEIGHT 0
  COST 0.65
  VARIABLES "base=radix_sort_block_sort_config_base<key_type, value_type>::type" "tile=bs ipt"
)

rocprim_study(device_radix_sort_onesweep default_radix_sort_onesweep_config
  BENCHMARK "onesweep<@key_type@, @value_type@, @config@>"
  CONFIG "rocprim::radix_sort_onesweep_config<rocprim::kernel_config<@histogram_bs@, @histogram_ipt@>, rocprim::kernel_config<@sort_bs@, @sort_ipt@>, @bits_per_place@, rocprim::block_radix_rank_algorithm::@algorithm@>"
  SELECT key_type TYPES ${rocprim_types}
  SELECT value_type SIZES ${rocprim_optional_sizes}
  PARAMETER histogram_bs 128 256 512 1024 DEFAULT 256
  PARAMETER histogram_ipt 1 4 6 8 12 16 18 22 32 DEFAULT 12
  PARAMETER sort_bs 128 256 512 1024 DEFAULT 256
  PARAMETER sort_ipt 1 4 6 8 12 16 18 22 DEFAULT 12
  PARAMETER bits_per_place RANGE 4 8 DEFAULT 8
  PARAMETER algorithm basic match DEFAULT match
  REQUIRE "sort_bs * sort_ipt * ${item_bytes} + 8 * pow2(bits_per_place) < shared_memory_bytes"
          # The ranking keeps a counter for each digit: of 2 bytes in each thread, or of 4 in each wave.
          "algorithm != basic || 2 * sort_bs * pow2(bits_per_place) < shared_memory_bytes"
          "algorithm != match || 4 * (sort_bs / wave_size) * pow2(bits_per_place) < shared_memory_bytes"
          # The histogram keeps four counters of 4 bytes for each digit of each place.
          "16 * pow2(bits_per_place) * ((8 * sizeof(key_type) - 1) / bits_per_place + 1) <= shared_memory_bytes"
  WORKLOAD large ${medium}
  WORKLOAD small ${small} WEIGHT 0
  COST 1
  VARIABLES "base=radix_sort_onesweep_config_base<key_type, value_type>::type"
            "cfg_keys=histogram.bs=histogram_bs histogram.ipt=histogram_ipt sort.bs=sort_bs sort.ipt=sort_ipt"
)
