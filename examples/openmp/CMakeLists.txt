# Tunes an OpenMP program as it is, through its environment.
cmake_minimum_required(VERSION 3.25...4.4)
project(TuneOpenMP LANGUAGES CXX)

find_package(OpenMP REQUIRED)
find_package(Shardtune REQUIRED)

add_executable(count_primes count_primes.cpp)
target_link_libraries(count_primes PRIVATE OpenMP::OpenMP_CXX)

cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)

shardtune_add_study(count_primes
  PROGRAM count_primes 300000
  PARAMETER threads RANGE 1 ${cores} DEFAULT ${cores}
  PARAMETER schedule static dynamic guided
  PARAMETER chunk 1 16 256 4096
  ENVIRONMENT OMP_NUM_THREADS=@threads@ OMP_SCHEDULE=@schedule@,@chunk@
  CLEAR_ENVIRONMENT OMP_ GOMP_ KMP_
  EXPECT "There are 25997 primes"
  TIMEOUT 10
  FORMAT environment
)
