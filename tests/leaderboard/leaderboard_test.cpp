#include "leaderboard/leaderboard.h"

#include <unistd.h>

#include <fstream>

#include "game/deal.h"
#include "leaderboard/refusal.h"
#include "leaderboard/schema.h"
#include "puzzle/text.h"
#include "support/samples.h"

namespace hanoi::test {
namespace {

using namespace leaderboard;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

std::string secret(int player) { return join({"abcdef", std::string(25, '0'), player}); }

class LeaderboardTest : public ::testing::Test {
 protected:
  LeaderboardTest() {
    fs::create_directories(folder);
    reopen();
  }
  ~LeaderboardTest() override { fs::remove_all(folder); }

  void reopen() {
    board.reset();
    board.emplace(
        file, [this] { return clock; }, [this](const Upgrade& upgrade) { upgrades.push_back(upgrade); });
  }

  template <class Work>
  auto run(Work work) {
    std::optional<decltype(work())> value;
    board->transact(Access::write, [&] { value = work(); });
    return *value;
  }

  /// The code of the refusal that `work` meets.
  std::string refusal(const std::function<void()>& work) {
    try {
      board->transact(Access::write, work);
    } catch (const Refusal& refused) {
      return refused.code;
    }
    return "none";
  }

  std::string open(int player) {
    return run([&] { return board->open_attempt(secret(player), day); });
  }
  [[nodiscard]] Record game(Milliseconds pace) const { return played_perfectly(deal_daily(day), pace); }

  Entry submit(const std::string& id, int player, const Record& record) {
    return run([&] { return board->submit(id, {secret(player)}, join({"P", player}), to_text(record)); });
  }

  Entry play(int player, Milliseconds pace) { return submit(open(player), player, game(pace)); }

  std::string names() {
    std::string all;
    for (const Entry& entry :
         run([&] { return board->rankings().page(ContestKey::of_daily(day), 0, 100); }).entries)
      all += join({entry.rank, entry.result.name, " "});
    return all;
  }

  std::string why_it_will_not_open() {
    const std::string before = read_file(file);
    try {
      reopen();
    } catch (const StoreError& fault) {
      EXPECT_EQ(read_file(file), before);
      EXPECT_TRUE(mentions(fault.what(), file.string()));
      return fault.what();
    }
    return "it opened";
  }

  fs::path folder = fs::temp_directory_path() / join({"hanoi-test-", getpid()});
  fs::path file = folder / "leaderboard.sqlite";
  Date day = date("2026-12-25");
  Instant clock = day + 12h;
  std::vector<Upgrade> upgrades;
  std::optional<Leaderboard> board;
};

TEST_F(LeaderboardTest, RanksByScoreAndThenByWhoFinishedFirst) {
  const std::string opened_first = open(4);
  EXPECT_EQ(play(1, 900ms).rank, 1);
  EXPECT_EQ(play(2, 500ms).rank, 1);
  EXPECT_EQ(play(3, 900ms).rank, 3);
  EXPECT_EQ(submit(opened_first, 4, game(900ms)).rank, 4);
  EXPECT_EQ(names(), "1P2 2P1 3P3 4P4 ");
  reopen();
  EXPECT_EQ(names(), "1P2 2P1 3P3 4P4 ");
}

TEST_F(LeaderboardTest, ScoresByTheRecordAloneHoweverLateItIsSent) {
  Record record = game(1s);
  record.events.insert(record.events.begin(), {.action = Action::hint});
  const Milliseconds own_time = record.events.back().time;
  const std::array ids{open(1), open(2)};
  EXPECT_EQ(submit(ids[0], 1, record).result.score, own_time + 20s);
  clock += 5h;
  EXPECT_EQ(submit(ids[1], 2, record).result.score, own_time + 20s);
}

TEST_F(LeaderboardTest, RanksOneResultForEachPlayerAndDay) {
  const std::string id = open(1);
  const Entry first = submit(id, 1, game(900ms));
  clock += 1h;
  EXPECT_EQ(open(1), id);
  EXPECT_EQ(submit(id, 1, game(900ms)).result.score, first.result.score);
  EXPECT_EQ(refusal([&] { board->submit(id, {secret(1)}, "", to_text(game(200ms))); }), "already_ranked");
  EXPECT_EQ(names(), "1P1 ");
}

TEST_F(LeaderboardTest, RefusesEachKindOfBadResultAndChangesNothing) {
  const std::string id = open(1);
  const auto refusal_of = [&](const Record& record) {
    return refusal([&] { board->submit(id, {secret(1)}, "", to_text(record)); });
  };
  Record record = game(1s);
  record.events.pop_back();
  EXPECT_EQ(refusal_of(record), "unfinished_record");
  record.events[1] = record.events[0];
  EXPECT_EQ(refusal_of(record), "illegal_record");
  record = played_perfectly(deal_daily(day + std::chrono::days(1)), 1s);
  EXPECT_EQ(refusal_of(record), "wrong_puzzle");
  record.date = day;
  EXPECT_EQ(refusal_of(record), "illegal_record");
  EXPECT_EQ(refusal_of(game(99ms)), "too_fast");
  EXPECT_EQ(refusal([&] { board->submit(id, {secret(2)}, "", to_text(game(1s))); }), "not_yours");
  EXPECT_EQ(refusal([&] { board->submit(id, {secret(1)}, std::string(25, 'x'), to_text(game(1s))); }),
            "bad_name");
  EXPECT_EQ(names(), "");
  EXPECT_EQ(refusal_of(game(100ms)), "none");
}

TEST_F(LeaderboardTest, AGameBegunBeforeMidnightCountsForItsOwnDay) {
  clock = day + 23h + 59min;
  const std::string id = open(1);
  clock += 2min;
  submit(id, 1, game(1s));
  EXPECT_EQ(names(), "1P1 ");
  EXPECT_EQ(run([&] {
              return board->rankings().page(ContestKey::of_daily(day + std::chrono::days(1)), 0, 10);
            }).total,
            0);
}

TEST_F(LeaderboardTest, ADayClosesAnHourAfterItEndsAndUnfinishedAttemptsExpire) {
  EXPECT_EQ(refusal([&] { board->open_attempt(secret(1), day + std::chrono::days(1)); }), "day_closed");
  clock = day + 25h - 1ms;
  const std::string id = open(1);
  clock += 1ms;
  EXPECT_EQ(refusal([&] { board->open_attempt(secret(2), day); }), "day_closed");
  EXPECT_EQ(open(1), id);
  clock += 48h;
  EXPECT_EQ(refusal([&] { board->submit(id, {secret(1)}, "", to_text(game(1s))); }), "no_attempt");
  day = date_of(clock);
  open(3);
  EXPECT_EQ(Sqlite(file, Sqlite::Opening::creating).run("SELECT count(*) FROM attempts"), 1);
}

TEST_F(LeaderboardTest, ShowsAPlayerTheirNeighbours) {
  for (int player = 1; player <= 9; ++player) play(player, player * 200ms);
  const std::string id = open(6);
  const Standing standing = run([&] { return board->standing(id, ""); });
  EXPECT_EQ(standing.own.rank, 6);
  ASSERT_EQ(standing.around.entries.size(), 5U);
  EXPECT_EQ(standing.around.entries.front().result.name, "P4");
  EXPECT_EQ(standing.around.entries.back().rank, 8);
}

TEST_F(LeaderboardTest, APlayerMayRenameAndRemoveOnlyTheirOwnEntry) {
  play(1, 200ms);
  play(2, 300ms);
  const std::string id = open(1);
  EXPECT_EQ(refusal([&] { board->rename(id, {secret(2)}, "x"); }), "not_yours");
  EXPECT_EQ(refusal([&] { board->withdraw(id, secret(2)); }), "not_yours");
  EXPECT_EQ(refusal([&] { board->rename(id, {secret(1)}, "Zoë"); }), "none");
  EXPECT_EQ(names(), "1Zoë 2P2 ");
  for (int again = 0; again < 2; ++again) EXPECT_EQ(refusal([&] { board->withdraw(id, secret(1)); }), "none");
  EXPECT_EQ(refusal([&] { board->submit(id, {secret(1)}, "", to_text(game(100ms))); }), "removed");
  EXPECT_EQ(names(), "1P2 ");
}

TEST_F(LeaderboardTest, AFailedTransactionLeavesNoRankBehind) {
  const std::string id = open(1);
  const auto submit_and_fail = [&] {
    board->submit(id, {secret(1)}, "", to_text(game(1s)));
    throw StoreError("the disk is full");
  };
  EXPECT_THROW(board->transact(Access::write, submit_and_fail), StoreError);
  EXPECT_EQ(names(), "");
}

TEST_F(LeaderboardTest, ANewerDamagedOrForeignDatabaseIsRefusedAndLeftAlone) {
  play(1, 200ms);
  board.reset();
  const std::string sound = read_file(file);
  open_database(file).run("PRAGMA user_version = 4");
  EXPECT_TRUE(mentions(why_it_will_not_open(), "version 4, newer"));
  std::ofstream(file) << sound.substr(0, 8192) << std::string(sound.size() - 8192, 'x');
  EXPECT_TRUE(mentions(why_it_will_not_open(), "damaged"));
  std::ofstream(file) << "Not a database at all, but somebody's notes.";
  EXPECT_TRUE(mentions(why_it_will_not_open(), "not a database"));
  fs::remove(file);
  Sqlite(file, Sqlite::Opening::creating).run("CREATE TABLE recipes (name)");
  EXPECT_TRUE(mentions(why_it_will_not_open(), "not a Hanoi leaderboard"));
}

TEST_F(LeaderboardTest, TheDatabaseOfVersion1StillOpens) {
  board.reset();
  fs::copy_file(data_path("stored/leaderboard-v1.sqlite"), file, fs::copy_options::overwrite_existing);
  reopen();
  EXPECT_EQ(names(), "1李明 2Zoë ");
  EXPECT_EQ(submit(open(1), 1, game(1s)).result.name, "Zoë");
  EXPECT_EQ(play(3, 700ms).rank, 2);
}

TEST_F(LeaderboardTest, AnUpgradeKeepsOneCopyOfTheDatabaseAsItWas) {
  board.reset();
  fs::copy_file(data_path("stored/leaderboard-v1.sqlite"), file, fs::copy_options::overwrite_existing);
  reopen();
  play(3, 700ms);
  reopen();
  ASSERT_EQ(upgrades.size(), 1U);
  EXPECT_EQ(upgrades[0].old_version, 1U);
  Sqlite copy(upgrades[0].copy, Sqlite::Opening::existing);
  EXPECT_EQ(copy.run("PRAGMA user_version"), 1);
  EXPECT_EQ(copy.run("SELECT count(*) FROM results"), 2);
}

TEST_F(LeaderboardTest, AnUpgradeThatFailsLeavesTheOldVersionAndNoCopy) {
  board.reset();
  fs::copy_file(data_path("stored/leaderboard-v1.sqlite"), file, fs::copy_options::overwrite_existing);
  Sqlite(file, Sqlite::Opening::existing).run("CREATE TABLE players (name)");
  EXPECT_THROW(reopen(), StoreError);
  EXPECT_EQ(older_version_of(file), 1U);
  for (const auto& found : fs::directory_iterator(folder))
    EXPECT_TRUE(found.path().native().starts_with(file.native())) << found;
}

}  // namespace
}  // namespace hanoi::test
