// Iterations differ greatly in cost, and every second one is trivial, so the schedule matters.
#include <cstdio>
#include <cstdlib>

namespace {

bool is_prime(long number) {
  for (long divisor = 2; divisor * divisor <= number; ++divisor) {
    if (number % divisor == 0) return false;
  }
  return true;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::fputs("usage: count_primes LIMIT\n", stderr);
    return 2;
  }
  const long limit = std::strtol(argv[1], nullptr, 10);
  long primes = 0;
#pragma omp parallel for schedule(runtime) reduction(+ : primes)
  for (long number = 2; number < limit; ++number) primes += is_prime(number) ? 1 : 0;
  std::printf("There are %ld primes below %ld.\n", primes, limit);
}
