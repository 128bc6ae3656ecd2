#include <memory>

#include "cli/commands.hpp"
#include "core/shards.hpp"

namespace shardtune::cli {
namespace {

void add_slots(CLI::App& app) {
  struct Options {
    std::string build_directory;
    int shards = 0;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* command = add_command(app, "slots", "List each slot with its shard and expected seconds",
                                  {"-B build/tune-host", "-B build/tune-gfx90a --shards 64"});
  add_build_directory(*command, options->build_directory, "The configured build tree");
  command->add_option("--shards", options->shards, "As if there were this many")->check(within(1, 100'000));
  command->callback([options] {
    Plan plan = read_plan(options->build_directory);
    if (options->shards > 0) plan.shards = options->shards;
    print("shard\tseconds\tslot");
    for (const Slot& slot : planned_slots(plan))
      print(fmt::format("{}\t{:.6g}\t{}", slot.shard, slot.cost, slot.name()));
  });
}

const Registration slots_command(add_slots);

}  // namespace
}  // namespace shardtune::cli
