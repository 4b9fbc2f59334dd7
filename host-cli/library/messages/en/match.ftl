### A match as it happens. A runner's name always starts its sentence.

reset-in-match = a match has no resets; write DNF for a run that did not finish, or - for one still to come
whose-run = whose run is that? Give both in the order of the declarations, with - for the one still to come
absurd-run = a run of { $run } is far from both declarations, { $fast } and { $slow }; check it
run-under-declarations =
    a run of { $run } is far under both declarations; give the final time or, if it is right, write it with a unit,
    as { $seconds }s
run-unlike-runner = a run of { $run } is far from this runner's usual { $usual }; check that it is the final time
declaration-is-no-time = a declaration is a time; leave out failures and resets
split-unlike-runner = { $time } is far from this runner's usual { $usual } at that split; check the split, and that the time is from the start of the run
run-far-under =
    a run of { $read } is far under the fastest that is forecast, { $fastest }; give the time at a split with
    { $setting } or, if it is the final time, write it with a unit, as { $seconds }s
ran-needs-one-declaration = the odds of a game need the one time that the rival declared; give { $setting } once

runner-number = Runner { $number }
runner-mine = Your runner
runner-rival = The rival
read-declared = { $name } declared { $declared }.
read-ran = { $name } declared { $declared } and ran { $run }.
read-failed = { $name } declared { $declared } and did not finish.

ruling-wins = { $winner } wins.
ruling-halves = Half a win each.
ruling-open = The match is open.

## Why a match ended so

first-met = { $first } declared the faster time, ran first and met it.
second-met = { $first } ran first and missed. { $second } met their own time.
both-missed = Both missed their times.
straight-race = Equal declarations mean a straight race.
race-only-finisher = { $winner } alone finished.
race-faster = { $winner } had the faster run.
race-no-finish = Neither finished.
race-equal = Their times were equal.

## What is still needed

first-needs = { $first } runs first, and wins by finishing within { $time }.
second-needs = { $first } missed. { $second } wins by finishing within { $time }.
needs-under = { $other } missed. { $name } wins with any time under { $time }.
needs-finish = { $other } did not finish. { $name } wins by finishing at all.
race-needs-both = The faster run wins.
race-time-to-beat = { $name } wins with any time under { $time }.

## The odds

live-chance = As the match stands, your win chance is { $chance }.
live-series = As the match stands, your chance in the series is { $chance }.
no-segments = this runner has no segments, so a split says nothing of their final time; that needs a split timer's file with two or more
no-such-split = there is no split { $name }; give a number from 1 to { $count }, or one of { $names }
split-is-the-finish = { $name } is the last split, so the run is over; give an earlier one
split-never-timed = no finish has a time at split { $name } on { $clock }; give an earlier one
split-far-under =
    { $read } is far under the usual { $usual } at that split; give the time since the start of the run or, if it is
    right, write it with a unit, as { $seconds }s
split-needs-declarations = the odds in mid-run need both declarations; give { $declare } and one { $against }
split-after-the-run = { $split } says that the run is under way, and { $ran } that it is over; leave one out
split-number = split { $number }
split-named = split { $number }, { $name },
running = { $name } passed { $split } at { $time }, and is heading for { $median }. The chance of their declaration is { $chance }.

## A field of runners

runner-named = { $name }
field-too-small =
    a field needs two runners with at least { $least } finishes each, and this has { $count } among its { $runners };
    ask for fewer finishes with { $setting }, or name a column of personal bests with { $bests }
field-of-one = a field needs two runners, and the sheet has only { $name }
field-filtered-to-one = a field needs two runners, and { $cause } leaves only { $name }
field-selects-runner =
    { $name } is one of the runners, and a field ranks them all; { $setting } only chooses an event here, so leave the
    name out
field-cut-short =
    { $cause } leaves no two runners with the { $least } finishes that each needs; take more runs, or ask for fewer
    finishes with { $setting }
field-on-other-clock = no two runners have { $least } finishes on { $clock }; use the other clock with { $setting }
field-too-large =
    a field may have { $most } runners, and more than that have enough finishes; ask for more finishes with
    { $setting }
field-unnamed =
    { $count ->
        [one] 1 result has no runner's name, and is left out
       *[other] { $count } results have no runner's name, and are left out
    }
field-left-out = Left out, with under { $least } finishes: { $names }. Change that number with { $setting }.
field-many-left-out =
    Left out, with under { $least } finishes: { $count } runners, whom the JSON names. Change that number of finishes
    with { $setting }.
left-out-runner = { $name } ({ $count })
title-favourite = { $name } is the likeliest to win a knockout under the rule, at { $chance }.
knockout-seeds =
    The ranking gives the seeds: the first meets the last, { $wins ->
        [1] and one game decides
       *[other] and the first to { $wins } wins goes through
    }.
knockout-byes =
    { $count ->
        [one] The top seed has a bye.
       *[other] The top { $count } seeds have byes.
    }
field-is-even = Every pair is even, so there is no underdog.
rule-helps-underdogs = The rule gives the underdog { $points } points a game more than a straight race, on average.
rule-hurts-underdogs = The rule gives the underdog { $points } points a game less than a straight race, on average.
rule-is-neutral = On average, the rule gives the underdog just what a straight race does.
underdogs-helped =
    It raises the underdog's chance in { $helped } of { $pairs ->
        [one] 1 pair
       *[other] { $pairs } pairs
    }.

figure-field = The field under the Armageddon rule
figure-field-subtitle = Each row's win chance in % against each column, if both play their best. The strongest is first.
key-row-ahead = The row is ahead
key-row-behind = The row is behind
key-race-in-brackets = In brackets is the chance in a straight race.
panel-underdogs = What the rule does for the underdog
panel-underdogs-subtitle = Each dot is a pair. Above the line, the underdog does better under the rule.
axis-in-race = The underdog's chance in a straight race
axis-under-rule = Under the rule
