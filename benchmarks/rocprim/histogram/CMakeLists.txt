rocprim_study(device_histogram default_histogram_config
  BENCHMARK "histogram<@value_type@, @channels@, @active_channels@, @config@>"
  CONFIG "rocprim::histogram_config<rocprim::kernel_config<@bs@, @ipt@>, @max_grid_size@, @shared_impl_max_bins@, @shared_impl_histograms@>"
  SELECT value_type TYPES ${rocprim_types}
  SELECT channels 1 2 3 4
  SELECT active_channels 1 2 3 4
  PARAMETER bs 64 128 256 DEFAULT 256
  PARAMETER ipt RANGE 1 16 DEFAULT 4
  PARAMETER max_grid_size 1024 2048 DEFAULT 2048
  PARAMETER shared_impl_max_bins 2048
  PARAMETER shared_impl_histograms 2 3 4 DEFAULT 4
  REQUIRE "active_channels == channels || (channels == 4 && active_channels == 3)" "ipt * channels <= 16"
  # 4,096 bins are counted in global memory.
  WORKLOAD uniform ${large} 256 1 0
  WORKLOAD skewed ${large} 256 4 0
  WORKLOAD many_bins ${medium} 4096 1 0
  WORKLOAD small ${small} 256 1 0 WEIGHT 0
  WORKLOAD range ${medium} 256 1 1 WEIGHT 0
  COST 0.7
  VARIABLES "base=default_histogram_config_base<value_type, channels, active_channels>::type"
)
