#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "puzzle/result.h"

/// Each command takes its flags as they were typed and returns the exit code.
/// Input that cannot be used is thrown, and becomes one line on stderr and exit 2.
namespace hanoi::cli {

struct Flags {
  std::optional<int> discs;
  std::optional<int> pegs;
  std::optional<std::string> from;
  std::string to;
  std::optional<std::string> rules;
  std::optional<std::string> memory;
  std::optional<int> threads;
  std::string format = "text";
  std::string file;
  std::optional<int> first_peg;
  std::vector<std::string> files;
  bool json = false;
  bool jsonl = false;
  bool csv = false;
  bool explain = false;
  bool lines = false;
  bool strict = false;
  bool keep = false;
  bool summary = false;

  std::string goal = "tower";
  std::optional<std::string> minimum;
  bool needs_idea = false;
  bool prompt = false;
  int count = 1;
  std::optional<uint64_t> seed;

  std::optional<std::string> date;
  std::optional<std::string> host;
  std::optional<uint16_t> port;
  std::optional<std::string> public_url;
  std::optional<std::string> data;
  std::optional<int> rate_limit;
  bool trust_proxy = false;
  std::vector<std::string> trusted_proxies;
  bool no_rooms = false;
  std::optional<int64_t> room_share;
  std::optional<std::string> room;
  std::optional<std::string> rank;
  std::optional<std::string> name;
};

int run_solve(const Flags& flags);
int run_distance(const Flags& flags);
int run_layers(const Flags& flags);
int run_check(const Flags& flags);
int run_levels(const Flags& flags);
int run_generate(const Flags& flags);

int run_daily(const Flags& flags);
int run_serve(const Flags& flags);
int run_backup(const Flags& flags);
int run_restore(const Flags& flags);
int run_rooms(const Flags& flags);
int run_host_link(const Flags& flags);
int run_remove(const Flags& flags);

[[nodiscard]] inline std::string with_advice(const Error& error) {
  if (error.advice == Advice::memory) return error.message + " (see --memory)";
  return error.message + (error.advice == Advice::first_peg ? " (see --first-peg)" : "");
}

template <class Value>
Value or_throw(Result<Value> result) {
  if (!result) throw std::runtime_error(with_advice(result.error()));
  return std::move(*result);
}

}  // namespace hanoi::cli
