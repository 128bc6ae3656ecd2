// The worker for host studies. Each project compiles it, so that it runs with that project's flags.
#include <shardtune/detail/device.hpp>

int main() { return shardtune::detail::serve(shardtune::detail::host_device()); }
