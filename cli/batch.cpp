#include "batch.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "show/progress.hpp"

namespace addend::cli {
namespace {

using namespace std::chrono_literals;

// Threads take jobs in helpings of about a millisecond, so that quick ones do not queue for locks.
class Batch {
 public:
  Batch(const JobSource& source, std::uint64_t total) : source_(source), progress_(total) {}

  Exit run(unsigned threads) {
    std::vector<std::jthread> helpers;
    for (unsigned made = 1; made < threads; ++made) helpers.emplace_back([this] { work(); });
    const std::jthread ticker =
        progress_.enabled() ? std::jthread([this](const std::stop_token& stop) { tick(stop); })
                            : std::jthread();
    work();
    helpers.clear();
    return exit_;
  }

 private:
  // While one slow job holds up the printing, the others may get this far ahead.
  static constexpr std::size_t most_waiting_bytes = 8 << 20;

  void tick(const std::stop_token& stop) {
    std::condition_variable_any never;
    std::unique_lock lock(output_lock_);
    while (!never.wait_for(lock, stop, 100ms, [&] { return stop.stop_requested(); }))
      progress_.show(jobs_done_);
    progress_.hide();
  }

  void work() {
    for (std::size_t helping = 1;;) {
      std::unique_lock lock(source_lock_);
      const auto jobs = source_(helping);
      const std::uint64_t turn = taken_++;
      lock.unlock();

      const auto start = std::chrono::steady_clock::now();
      Output output;
      for (const Job& job : jobs) job(output);
      const bool quick = std::chrono::steady_clock::now() - start < 1ms;
      helping = std::clamp<std::size_t>(quick ? helping * 2 : helping / 2, 1, 64);
      hand_in(turn, std::move(output), jobs.size());
      if (jobs.empty()) break;
    }
  }

  static std::size_t weight(const Output& output) {
    constexpr std::size_t bytes_of_a_small_puzzle = 1024;
    std::size_t bytes = sizeof output + output.out.size() + output.err.size() +
                        (output.in_turn.size() * bytes_of_a_small_puzzle);
    for (const File& file : output.files) bytes += file.bytes.size();
    return bytes;
  }

  void hand_in(std::uint64_t turn, Output output, std::size_t jobs) {
    std::unique_lock lock(output_lock_);
    jobs_done_ += jobs;
    waiting_bytes_ += weight(output);
    waiting_.emplace(turn, std::move(output));
    while (const auto next = waiting_.extract(printed_)) {
      Output& due = next.mapped();
      waiting_bytes_ -= weight(due);
      for (const Job& rest : due.in_turn) rest(due);
      progress_.hide_for(due);
      exit_ = std::max(exit_, deliver(due));
      ++printed_;
      room_.notify_all();
    }
    room_.wait(lock, [&] { return waiting_bytes_ < most_waiting_bytes; });
  }

  const JobSource& source_;
  std::mutex source_lock_;
  std::uint64_t taken_ = 0;

  std::mutex output_lock_;
  std::condition_variable room_;
  std::map<std::uint64_t, Output> waiting_;
  std::size_t waiting_bytes_ = 0;
  std::uint64_t printed_ = 0;
  std::uint64_t jobs_done_ = 0;
  Progress progress_;
  Exit exit_ = Exit::done;
};

}  // namespace

Exit run_batch(const JobSource& source, unsigned threads, std::uint64_t total) {
  if (threads == 0) threads = std::max(1U, std::thread::hardware_concurrency());
  // A thread reserves about this much for its stack and its heap, which a limit on memory counts.
  constexpr rlim_t thread_bytes = 160 << 20;
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0)
    threads = std::clamp<rlim_t>(limit.rlim_cur / thread_bytes, 1, threads);
  if (total > 0 && total < threads) threads = total;
  return Batch(source, total).run(threads);
}

}  // namespace addend::cli
