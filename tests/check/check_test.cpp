#include "reading.h"

namespace hanoi::test {
namespace {

TEST(Check, GivesTheReferenceVerdicts) {
  for (const std::string folder : {"solutions/", "answers/"}) {
    for (const auto& row : read_table(folder + "expected.tsv")) {
      // The shells decode this one.
      if (row[0] == "windows.txt") continue;
      const auto verdict = verdict_on(read_file(data_path(folder + row[0])), given_by(row[1]));
      EXPECT_TRUE(verdict) << row[0] << ": " << verdict.error().message;
      if (!verdict) continue;
      const auto number = [](const std::optional<Finding>& finding) {
        return finding ? join({finding->move}) : "-";
      };
      EXPECT_EQ((std::vector<std::string>{row[0], row[1], std::string(verdict->name()),
                                          join({verdict->moves}), join({verdict->minimum}),
                                          number(verdict->first_illegal), number(verdict->first_wasted)}),
                row);
    }
  }
}

TEST(Check, ReadsEveryPhrasingWithEveryWayOfNamingPegs) {
  for (const char* pegs :
       {"1 2 3", "0 1 2", "A B C", "left middle right", "Source Auxiliary Destination", "x y z"}) {
    for (const char* pattern : {
             "$F $T",
             "$F,$T",
             "$F\t$T",
             "$F-$T",
             "$F -> $T.",
             "$F→$T",
             "$F => $T",
             "$F --> $T",
             "$F to $T",
             "($F, $T)",
             "[$F,$T],",
             "$N. $F $T",
             "$N) $F -> $T",
             "$N: $F -> $T",
             "$K: $F -> $T",
             "$K $F $T",
             "$F $T $K",
             "$N,$K,$F,$T",
             "[$N] $F to $T",
             "- $F to $T",
             "* **$F** → **$T**",
             "#$N $F > $T",
             "Step $N - $F to $T",
             "move($K, $F, $T)",
             "move $F $T",
             "Move $K from $F to $T",
             "Move $N: disk $K from $F to $T",
             "MOVE DISK $K FROM ROD $F TO ROD $T!",
             "Move a disc from the $F peg to the $T peg",
             "Move the top disk from tower $F to tower $T",
             "Move disk #$K from '$F' to '$T'",
             "Disk $K: $F -> $T",
             "D$K $F->$T",
             "Disk $K moves from $F to $T",
             "Move disk $K to $T from $F",
             "Move disk $K to peg $T",
             "$F -> $T (disk $K)",
             "Move disk $K (the top one) from $F to $T",
             "Take disk $K from $F to $T  # fine",
             "### Step $N: Move disk $K from $F to $T",
             "Step $N:\n  Move disk $K from $F to $T\n",
             "from=$F to=$T",
             "\x1B[1;32m$F\x1B[0m to $T",
             R"({"from": "$F", "to": "$T", "disk": $K})",
             R"({'step': $N, 'source': '$F', 'target': '$T', 'state': [[3, 2], [], [1]]})",
             R"({"fromPeg":"$F","toPeg":"$T"})",
             R"({"step": $N, "move": "$F -> $T"})",
             R"("$F","$T")",
         }) {
      EXPECT_EQ(outcome(written(pattern, pegs)), "optimal 7/7") << written(pattern, pegs);
    }
  }
}

TEST(Check, ReadsWholeFilesOfEveryShape) {
  for (const std::string& file : {
           written("$F$T"),
           "7\n" + written("$F$T"),
           written("$F$T", "1 2 3", " "),
           written("$F$T", "a b c", ","),
           written("$F $T", "1 2 3", " "),
           written("$F,$T", "1 2 3", " "),
           written("$F $T", "1 2 3", "; "),
           written("$K $F $T", "1 2 3", ", "),
           written("$F->$T", "A B C", ", "),
           written("$F $T", "1 2 3", "\r"),
           written("$F $T", "1 2 3", "\r\n\r\n"),
           written("$N. $F->$T", "A B C", " "),
           written("Move disk $K from $F to $T.", "A B C", " "),
           written("$F -> $T (disc $K)", "A B C", ", "),
           "\xEF\xBB\xBF" + written("$F $T"),
           "3\n" + written("$F $T") + "\n7\n",
           "Moves: " + written("$F$T", "A B C", " "),
           "Here is how to move 3 disks from A to C:\n```text\n" + written("$F to $T", "A B C") +
               "\n```\nThat is 2^3 - 1 = 7 moves.",
           "Solution from A to C\n=====\n" + written("$F to $T", "A B C") +
               "\nThe tower has been moved from A to C.\nDone!",
           "Report 2024-01-05\n# my notes\n" + written("$F $T"),
           "[" + written("($F, $T)", "1 2 3", ", ") + "]",
           "[" + written("\"$F$T\"", "A B C", ",") + "]",
           "start = [[3,2,1],[],[]]\nmoves = [\n" + written("  [$K, $F, $T],  # next", "0 1 2") + "\n]",
           R"({"disks": 3, "from": "A", "to": "C", "moves": [)" + written("[\n$F,\n$T\n]", "1 2 3", ",") +
               "]}",
           "sep=;\nTo;From;Note\n" + written("$T;$F;\"a; b\"") + "\n;;\nTotal;7;",
           "from,to\n" + written("$F.0,$T.0"),
           "| Step | Disk | From Peg | To Peg |\n|---|---|---|---|\n" +
               written("| $N | $K | $F | $T |", "A B C"),
           "Move  Disk  From  To\n" + written("$N     $K     $F     $T"),
           "move,disc,from,to,time_ms,moves_left,wasted\n" + written("$N,$K,$F,$T,900,3,0"),
       }) {
    EXPECT_EQ(outcome(file), "optimal 7/7") << file;
  }
}

TEST(Check, NeverSkipsALineThatLooksLikeAMove) {
  for (const char* line :
       {"Move disk 1 from A to", "A ->", "-> C", "A -> B -> C", "1", "1 x 3", "1 ?", "AQ", "-1 3", "1.5 3",
        "Mvoe disk 1 frm A ot C", "[1, 3, 2, 1, 2]", "[1]", R"({"from": 1})", "Move disk two"}) {
    EXPECT_TRUE(fails_with(verdict_on(join({"1 3\n", line, "\n1 2\n"})), "line 2")) << line;
  }
  EXPECT_EQ(outcome("1 3\nMove 2 disks from A to B\n1 2\n"), "illegal 3/7");
  EXPECT_TRUE(fails_with(verdict_on("Move disk 1 from A\n1 3\n"), "line 1"));
  EXPECT_TRUE(fails_with(verdict_on("from,to\n1,3\n1,\n1,2"), "line 3"));
  EXPECT_TRUE(fails_with(verdict_on("A -> C\nA -> B\nC -> Q\nC -> B"), "line 3"));
  EXPECT_TRUE(fails_with(verdict_on("1 3\n1 7"), "line 2: there is no peg 7"));
  EXPECT_TRUE(fails_with(verdict_on("nothing to see"), "no moves"));
}

TEST(Check, StatesItsReading) {
  EXPECT_TRUE(mentions(reading_of(written("Move from $F to $T.", "0 1 2")), "counted from 0"));
  EXPECT_TRUE(mentions(reading_of("1 2", {.start = position("/1/")}), "counted from 0"));
}

TEST(Check, JudgesByWhatIsGiven) {
  EXPECT_EQ(outcome("1 3\n3 1", {.discs = 1, .goal = "2"}), "unfinished 2/1");
  EXPECT_EQ(outcome(written("$F $T"), {.discs = 3, .pegs = 4, .goal = "3"}), "solved 7/5");
  EXPECT_EQ(outcome(written("$F $T"), {.discs = 3, .first_peg = 0}), "illegal 7/7");
}

TEST(Check, NamesTheLineAndTheCauseOfEachFault) {
  const auto verdict = verdict_on("title\n1 2\n\n1 2\n", {.discs = 3});
  EXPECT_EQ(
      verdict->findings(),
      (std::vector<std::string>{
          "line 4: move 2 is illegal: disc 2 cannot go on disc 1 (peg 2); a disc may only go on a larger one",
          "line 2: move 1 (disc 1 from peg 1 to peg 2) wastes 1 move; better is disc 1 from peg 1 to peg "
          "3"}));
  EXPECT_TRUE(mentions(verdict_on("1 3\n3 2\n2 3", {.discs = 1})->findings().at(0), "already solved"));
}

TEST(Check, JudgesTheMovesThatStandInARecord) {
  const std::string header = "hanoi 1\nmode free\nstart 2,1//\ngoal 2\n";
  EXPECT_EQ(
      outcome(header + "0 move 1 2\n1 undo\n2 hint\n3 ai 1 3\n4 undo\n5 redo\n6 move 1 2\n7 move 3 2", {}),
      "optimal 3/3");
  EXPECT_EQ(outcome("My game\n```\n" + header + "0 MOVE 1 3\n```", {}), "unfinished 1/3");
  EXPECT_EQ(outcome(header + "0 move 1 2\n1 move 1 2\n2 undo", {}), "illegal 2/3");
  EXPECT_TRUE(fails_with(verdict_on("hanoi 3\nmode free\n"), "version 3, newer"));
}

TEST(Check, HoldsARecordToItsModesRules) {
  const std::string medium = "hanoi 1\nmode challenge medium\nstart 6,5,4,3,2,1//\ngoal 3\n";
  EXPECT_TRUE(mentions(verdict_on(medium + "0 move 1 3\n1 undo\n", {})->findings().at(0),
                       "line 6: move 2 is illegal: there is no undo"));
  EXPECT_EQ(outcome(medium + "0 ai 1 2\n", {}), "illegal 1/63");
  EXPECT_TRUE(fails_with(verdict_on("hanoi 1\nmode challenge hard\nstart 1//\ngoal 3\n0 move 1 3"),
                         "not the puzzle"));
  EXPECT_EQ(outcome("Mine: https://example.org/#replay=" + read_file(data_path("stored/replay-v1.txt")), {}),
            "optimal 15/15");
}

TEST(Check, SaysSoWhenItCannotAffordToGrade) {
  const auto verdict = verdict_on("1 2\n2 1", {.discs = 30, .pegs = 4});
  EXPECT_EQ(verdict->name(), "unfinished");
  EXPECT_TRUE(mentions(verdict->findings().at(0), "not known"));
  EXPECT_TRUE(fails_with(read_solution(written("$F $T"), {.discs = 3}, 200), "memory budget"));
}

}  // namespace
}  // namespace hanoi::test
