### The questions about a file, and their answers. A question starts in lower case, as an error does,
### and ends with its mark. An answer is a label, with no full stop.

## Which table, column, runner or value?

several-tables = the file holds several tables. Which one is meant?
several-histories = the file holds several histories. Which one is meant?
cells-in-which-sheet = several sheets have something in { $cells }. Which one is meant?
which-column = no one column surely holds the times. Which is it?
bests-or-runs = the sheet may hold personal bests, results or both. What does it hold?
not-a-best = { $text } in { $column } is not a time. Correct it, or has this runner no personal best?
which-columns-of-a-field = several columns hold times. How are the runners' results laid out?
which-game-time = several columns could hold the game time. Which is it?
which-runner-column = no column is headed as the runners. Which one names them?
which-cost-column = no one column surely holds the costs. Which is it?
twin-columns = several columns are named { $name }. Which one is meant?
which-runner = there are { $count } runners in { $column }. Whose runs are meant?
which-value = there are { $count } values in { $column }, whose times may not belong together. Which is meant?
rows-are-splits = the rows may be the splits of one run, by what is in { $column }. Are they?
comma-or-columns = { $text } may be one number or two columns. Which is it?
comma-in-a-number =
    there are more cells than headers, so { $text } may be one time. If it is, put it in quotation marks.
    Is it two cells?
cost-or-header = { $text } may be a header or a mistyped cost. If it is a cost, mend it. Is it a header?

answer-value =
    { $count ->
        [one] { $value }, 1 row
       *[other] { $value }, { $count } rows
    }
answer-values = { $from } to { $to }, { $count } rows
answer-empty =
    { $count ->
        [one] The 1 row where it is empty
       *[other] The { $count } rows where it is empty
    }
answer-all = All of them together
answer-encoding = { $name }, which gives { $example }
answer-bests-in = Personal bests in { $column }, such as { $example }
answer-runs-in = Results in { $column }, such as { $example }
answer-only-bests = Only personal bests
answer-no-best = No personal best
answer-column = { $column }, such as { $example }
answer-a-run-each = A run in each of { $columns }
answer-parts = One time that is the sum of { $columns }
answer-runners-in-rows = Each row is a runner, such as { $example }, with a run in each of { $columns }
answer-runners-in-columns = Each of { $columns } is a runner
answer-one-run = They are one run, of { $time }
answer-whole-runs = Each row is a whole run
answer-two-columns = Two columns, { $left } and { $right }
answer-one-number = One number
answer-extra-cell = Two cells: the time is { $time }
answer-a-header = { $text } is the header

## Which unit?

unit-absurd = in the unit that was given, { $text } would be { $time }. What is it?
strange-unit = { $text } in the header is not a unit of time that is known. What are the numbers in?
title-says-unit = the title names a unit. What are the numbers in?
large-numbers = whole numbers as large as { $text } may be milliseconds, hundredths or seconds. Which are they?
fractions-of-a-day = numbers such as { $text } look like a spreadsheet's fractions of a day. Are they?
minutes-made-hours = times such as { $text } end in :00, as when a spreadsheet makes hours of minutes. Which are they?
hours-or-minutes = beside { $other }, { $text } may be hours and minutes. Is it?
seconds-or-minutes = beside { $other }, { $text } may be minutes. Is it?
point-for-a-colon = no time has decimals of .60 or more, so { $text } may be minutes and seconds. Is it?
lost-hour = beside { $other }, { $text } may have lost its hour to a spreadsheet's format. Has it?
time-of-day = { $text } is a time of day, which a spreadsheet may have made of the run's time. What is it?
thousands-beside = beside { $other }, { $text } may have thousands or decimals. Which is it?
thousands-or-decimals = the mark in times such as { $text } may group thousands. Does it?

answer-unit = { $text } is { $time }, and the others are read likewise

## What does this value mean?

what-is-this = { $fault }. What is it?
formula-without-value =
    the formula { $text } has no stored value. To get one, open the workbook in a spreadsheet and save it.
    Or what is it?
days-in-a-time = the cell holds { $text } days, of which its format shows only the last part. What is it?
not-a-status = { $text } under { $column } is not a known status. What does it mean?
not-a-penalty = { $text } under { $column } is not a clear penalty. What does it mean?
no-answer = { $column } is empty beside a time. What does that mean?
unclear-note = { $text } may change the run's result. What does it mean?
stray-status = { $text } stands under { $column }, which is not known to speak of this run. What does it mean?
yes-or-no = { $column } has a yes or a no for each run. Does it say which runs count?
failed-or-reset = { $count } runs have { $text } under { $column }. A failure would lose a match, and a reset would not. Which are they?

answer-means = { $text } { $meaning }
answer-empty-means = An empty cell { $meaning }
answer-all-unclear = This, and each other cell like it that is unclear, { $meaning }
answer-ignore = { $column } says nothing of the runs
answer-penalty-unit = { $text } adds { $time }, and the others are read likewise
answer-paid-penalty = The times already include their penalties

## Is this row a run?

struck-row = { $text } is struck through. Is it a run?
formula-sums-up = { $text } is a formula that sums up its column. Is it a run?
run-or-summary = the row of { $text } may be a run or a summary. Which is it?
run-or-mean = { $text } has no date or number, and may be the mean, the best or the count of those above. Is it a run?
time-out-of-place = { $text } stands outside the column of times. If it is a run's time, move it there. Or what is this row?
far-under = { $time } is far under the other times, and its row has { $text }. Was it a whole run?
far-under-without = { $time } is far under the other times, and has nothing in { $column }. Was it a whole run?

answer-rows-run =
    { $count ->
        [one] Row { $numbers } is a run like the others
       *[other] Rows { $numbers } are runs like the others
    }
answer-rows-failed =
    { $count ->
        [one] Row { $numbers } is a failed run
       *[other] Rows { $numbers } are failed runs
    }
answer-rows-reset =
    { $count ->
        [one] Row { $numbers } is a reset
       *[other] Rows { $numbers } are resets
    }
answer-rows-no-run =
    { $count ->
        [one] Row { $numbers } is no run
       *[other] Rows { $numbers } are no runs
    }

## Which order?

dates-unsettled = the dates in { $column } do not settle the order of the runs. Which is the oldest?
numbers-unsettled = the numbers in { $column } do not settle the order of the runs. Which is the oldest?
maybe-reversed = { $column } may hold dates or numbers that put the newest run first. Which is the oldest?
title-says-reversed = the title says that the newest run is first. Which is the oldest?
days-newest-first = the newest day is first. Which run of each day is the oldest?

answer-top = The top row, with { $time }
answer-bottom = The bottom row, with { $time }
answer-days = The top one of each day
answer-numbers = The one with the lowest number
answer-dates = The one with the first date; a row without one goes with the row above
answer-day-order = The one with the first date, where { $text } is day { $day } of month { $month }
