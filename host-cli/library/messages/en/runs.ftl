### A runner: what was read, which runs count, and the forecast.

real-time = real time
game-time = game time

## What is given

no-runner = give a history, some times or a personal best
no-columns = only a table has rows and columns to choose from; leave out { $setting }
no-attempts = there are no attempts to leave out; leave out { $setting }
no-such-attempt = there is no attempt { $number }; they are numbered from 1 to { $count }
all-left-out = { $setting } leaves no finish
no-choice = only a file or a sheet has runners or sessions to choose from; leave out { $setting }
no-effect = { $setting } has no effect here, since there is nothing that it applies to
not-a-percentage = { $text } is not a percentage, such as 2% for slower or -2% for faster
fraction-or-percentage = { $text } may be a fraction or a percentage; write it with %
adjustment-range = an adjustment must be from -90% to 1000%
games-differ = the two histories differ in game: { $mine } and { $rival }
categories-differ = the two histories differ in category: { $mine } and { $rival }
clocks-differ = the two histories differ in clock: { $mine } and { $rival }

## Why a finish does not count

reason-left-out = left out by you
reason-no-time = no time was recorded
reason-under-stored-best = under three quarters of the stored best, { $best }
reason-too-fast = far too fast to be a whole run
reason-mashed = the last splits were pressed in quick succession
reason-ended-early = ended before the last segment
reason-out-of-line = false or of an old route: no last segment, and unlike the runs with one
reason-disbelieved = far faster than the rest
only-kept = kept, but not in the forecast: far faster than the rest
reason-undated = no clear date
reason-before-day = before { $day }
reason-before-last = before the last { $count }

## A history with nothing to go by

no-finish =
    there is no finish among { $count ->
        [one] 1 attempt
       *[other] { $count } attempts
    }; at least one time is needed
none-on-clock = there is no finish on { $clock }; use the other clock with { $setting }
use-other-clock = no time on this clock can be read, but the other is there with { $setting }; { $cause }
none-left = no finish is left ({ $reason }); keep every finish with { $setting }
none-left-since = no finish is left ({ $reason }); give an earlier day with { $setting }
since-needs-dates =
    a first day needs dates, and { $count ->
        [one] 1 run has
       *[other] { $count } runs have
    } no clear date; write dates such as 2026-03-01, or count runs with { $setting }
backtest-too-short = a backtest needs at least { $least } finishes, not { $count }

## Warnings of the ledger

since-typed = typed times have no dates, so the first day does not apply to them
since-undated = there are no dates, so runs of every day count; count only the latest runs with { $setting }
not-on-clock =
    left out { $count ->
        [one] 1 finish
       *[other] { $count } finishes
    } with no { $clock }; use the other clock with { $setting }
unreadable-times =
    could not read { $count ->
        [one] 1 time
       *[other] { $count } times
    } ({ $example })
left-out =
    left out { $count ->
        [one] 1 finish
       *[other] { $count } finishes
    } ({ $reason }); keep every finish with { $setting }
left-out-undated =
    left out { $count ->
        [one] 1 finish
       *[other] { $count } finishes
    } ({ $reason }); count runs instead with { $setting }
disbelieved =
    { $count ->
        [one] 1 finish is far faster than the rest ({ $times }); the forecast leaves it out
       *[other] { $count } finishes are far faster than the rest ({ $times }); the forecast leaves them out
    }
typo-or-best =
    attempt { $number }, { $time }, is far faster than the other three finishes, near { $usual }. Is it a typo, or the
    personal best?
typo-under-best =
    attempt { $number }, { $time }, is far faster than the other three finishes, near { $usual }. Is it a typo? If not,
    correct { $setting }
answer-a-typo = It is a typo
answer-a-best = It is the personal best
only-stored-best = there is no finish to go by, so only the stored best of { $best } is used
false-stored-best = passed over the stored best of { $best }, which looks false or of an old route
under-stored-best =
    kept { $count ->
        [one] 1 finish
       *[other] { $count } finishes
    } faster than the stored best of { $best }, such as { $fastest }
none-complete = no finish has a time in the last segment, so all may be of an old route
paused =
    { $count ->
        [one] 1 finished run was
       *[other] { $count } finished runs were
    } paused, for up to { $longest }; the times leave that out, but a match would not

## Warnings of the forecast

few-finishes =
    only { $count ->
        [one] 1 finish
       *[other] { $count } finishes
    }, so the chances are rough
false-best = the best of { $best } is far faster than the finishes; the forecast leaves it out
best-over-finish =
    the best of { $given } is slower than attempt { $number }, so the best is { $best }; if that run is false, drop it
    with { $setting }
best-over-stored = the best of { $given } is slower than the one that the file stores, so the best is { $best }
best-needs-order = only the trend model uses a best beside the finishes, so this forecast does without it
counts-strays =
    { $count ->
        [one] 1 finish is far faster than the rest ({ $times }); the forecast counts it
       *[other] { $count } finishes are far faster than the rest ({ $times }); the forecast counts them
    }
new-level =
    the last { $count } finishes are near { $level }, and those before near { $earlier }; the forecast starts
    afresh from the last { $count }
far-off =
    the last { $count ->
        [one] finish is
       *[other] { $count } finishes are
    } far ({ $times }) from those before, near { $earlier }; if the route changed, count only the runs since
    with { $setting }

## The account of a runner

counts =
    { $attempts ->
        [one] 1 attempt
       *[other] { $attempts } attempts
    }, { $finishes ->
        [one] 1 finish
       *[other] { $finishes } finishes
    } on { $clock }, { $failed } failed
record-stand-in = a runner like you
record-best = best { $best }
record-sum-of-best = sum of best { $sum }
record-finished =
    { $percent }% of { $count ->
        [one] 1 attempt
       *[other] { $count } attempts
    } finished
record-on-route =
    { $percent }% of { $count ->
        [one] 1 attempt
       *[other] { $count } attempts
    } on this route finished
from-finishes =
    { $count ->
        [one] 1 finish
       *[other] { $count } finishes
    }, { $basis }
by-best = by the personal best alone, as of an established runner
by-trend = by the trend model, which follows recent form
by-steady = by the steady model, which takes them in no order
by-empirical = by the empirical model: every past run is as likely
by-adjusted = { $basis }, made { $change }
best-and-failing = The chance of a new best is { $best }, and that of failing { $failing }.
faster-by = { $percent }% faster
slower-by = { $percent }% slower
