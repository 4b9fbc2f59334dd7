### Lists, sheets and workbooks.

## The plan. These are whole sentences, which stand one after another.

plan-column = The times are in { $column }, { $unit }.
plan-list = The times are one a line, { $unit }.
plan-unit = in { $unit }
plan-seconds = with bare numbers as seconds
plan-as-written = as they are written
plan-game-time = Game time is in { $column }.
plan-mended = Those that a spreadsheet made hours are read as minutes.
plan-penalties-added = The penalties in { $columns } are added.
plan-penalties-included = They already include the penalties in { $columns }.
plan-oldest-first = By { $column }, the oldest run is at the top.
plan-newest-first = By { $column }, the oldest run is at the bottom.
plan-sorted = The runs are put in order by { $column }.
plan-as-they-stand = The top row is taken as the oldest.
plan-failures = Failures are marked in { $columns }.
plan-failures-listed = Failures are marked on their lines.
plan-no-failures = No run is marked as failed.

column-numbered = column { $number }
column-before = what stands beside each time
sheet-row = sheet '{ $sheet }', row { $line }
summary-passed-over = passed over { $text } as a summary

## Limits

too-many-lines = the file is too long: the limit is { $limit } lines or values
too-many-columns = line { $line } is too wide: the limit is { $limit } columns
line-too-long = line { $line } is too long: the limit is { $limit } MiB
too-many-cells = the table is too large: the limit is { $limit } cells that are not empty
too-many-words = the table is too large: the limit is { $limit } cells with words
too-much-text = the table is too large: the limit is { $limit } MiB of characters beyond ASCII
too-many-blocks = the file holds too many tables: the limit is { $limit } columns in all of them together
too-many-names = the file holds too many runners: the limit is { $limit }
too-many-sheets = the workbook holds too many sheets: the limit is { $limit }
field-too-wide = the table is too large for runners side by side; give it a column of names and a column of times
workbook-too-large = the workbook is too large: the limit is { $limit } MiB unpacked; save the sheet of times as CSV
workbook-too-wide = the workbook is too large: the limit is { $limit } cells, with the empty ones between; save it as .xlsx or CSV

## Cutting a text into cells

workbook-damaged = the workbook is cut off or damaged; save it again, or save the sheet of times as CSV
not-a-workbook =
    this is an Office document but no workbook that can be opened; remove any password, or save the times
    as .xlsx or CSV
open-quote = a quotation mark is never closed, and hides what follows; close or remove it
quoted-rows = quotation marks make one cell of lines that look like rows; remove the marks or the line break
comma-or-columns = { $text } may be one number or two columns; write numbers without a comma, or name the column with { $setting }
comma-in-a-number = there are more cells than in the first row; put a number that has a comma in quotes
one-time-or-two = { $text } may be one time or two; separate the times with spaces or ;

## Which column

no-times = no row holds a time; give one time a line, or a table with a column named Time
no-runners = the table names no runners; give it a column named Runner, or a column of times under each runner's name
no-column-of-times = no column surely holds the times; head it Time, or name it with { $setting }
no-such-column = no column is named { $name }; the table begins { $cells }
several-columns = the columns { $columns } could each be the time; choose one with { $setting }
several-game-times = the columns { $columns } could each be the game time; choose one with { $setting }
runs-side-by-side =
    { $columns } are each a run of their own; give each run a row under a column named Run, as a spreadsheet's
    Transpose helps to do, or choose one column with { $setting }
parts-of-a-time = { $column } and { $other } may each be a part of the time; join them in one column, or choose one with { $setting }
maybe-time-of-day = { $column } may be the time of day, with the run's time in { $others }; choose one with { $setting }
only-times-of-day =
    there are times of day in { $columns }, which say when a run was and not how long it took; add a column named
    Time or, if one of them does hold the runs' times, name it with { $setting }
rows-are-splits =
    the rows are the splits of one run, and not a run each; give each run's final time in a row of its own or, if
    they are whole runs, give '*' to { $setting }

## What the numbers stand for

not-a-unit = { $text } is not a unit; give ms, cs, s, min, h, days, m:ss, h:mm, h:mm:ss, min.sec or m:ss:cs
unit-absurd = in the unit that was given, { $text } would be { $time }; give another, such as s, to { $setting }
frames = { $column } counts frames or ticks, whose length depends on the game; give the times in seconds
strange-unit = { $text } in the header is not a unit of time that is known; say what the numbers are in, such as s, with { $setting }
title-says-unit = the title names a unit; say what the numbers are in, such as min or s, with { $setting }
large-numbers = whole numbers as large as { $text } may be milliseconds, hundredths or seconds; give ms, cs or s to { $setting }
minus-one = '-1' is a failed run only among whole milliseconds or hundredths; give ms or cs to { $setting }, or write DNF
fractions-of-a-day = numbers such as { $text } look like a spreadsheet's fractions of a day; give days to { $setting } if they are, or else s
minutes-made-hours =
    times such as { $text } end in :00, as a spreadsheet makes hours of minutes and seconds; give m:ss to
    { $setting } if they are minutes, or h:mm if they really are hours
hours-or-minutes =
    beside { $other }, { $text } may be hours and minutes; give h:mm to { $setting } if it is, or m:ss if it is
    minutes and seconds
seconds-or-minutes = beside { $other }, { $text } may be minutes; write it with a colon or, if it is seconds, give s to { $setting }
lost-hour =
    { $text } may have lost its hour to a spreadsheet's format; give the workbook itself, write the hour or, if the
    time is right, give m:ss to { $setting }
time-of-day =
    { $text } is a time of day; if a spreadsheet made it of the run's time, give h:mm:ss to { $setting }, or m:ss
    if its hours were minutes
made-a-date = { $text } is a date that a spreadsheet made of a time; give the workbook itself, or format the cell as [h]:mm:ss
thousands-beside = beside { $other }, { $text } may have thousands or decimals; write times as 21:24 or 0:01.284
thousands-or-decimals =
    the mark in times such as { $text } may group thousands; if it does, remove it, and if it is a decimal mark,
    give ms to { $setting }

## The rest of a row

several-times = { $text } holds several times; keep one a line, or separate the columns with tabs or commas under a header
time-out-of-place = { $text } stands outside { $column }; move it there, or write - there if the run was reset
not-a-status = { $text } under { $column } is not a known status; write finished, DNF or reset, or remove the column
not-an-answer = { $text } under { $column } is not a yes or a no; write one, or remove the column
not-a-penalty = { $text } under { $column } is not a clear penalty; write one as +2, 10s or DNF, or remove the column
no-answer = { $column } is empty beside a time; write yes or no
whose-status = { $text } under { $column } may be of any runner in the row; write DNF in place of that runner's time, and remove it
unclear-note = { $text } may change the run's result; write finished, DNF or reset before it, with a comma, and add any penalty to the time
far-under = { $time } is far under the other times, and the row has { $text }; write finished, DNF or reset before that, with a comma
far-under-with =
    { $time } is far under the other times, and has { $text } in the column { $column }; write finished, DNF or
    reset before that, with a comma
far-under-without =
    { $time } is far under the other times, and has nothing in the column { $column }; write finished, DNF or
    reset after the time
run-or-summary = the row of { $text } may be a run or a summary; remove that word if it is a run, or else the row
run-or-mean =
    { $time } has no date or number, and may be a run or the mean, the best or the count of those above; give it one,
    or remove the row

## The order

dates-unsettled =
    the dates in { $column } do not settle the order of the runs; write each as 2026-03-14, or remove them and put
    the oldest run first
numbers-unsettled = the numbers in { $column } do not settle the order; give each row a number of its own, or remove them and put the rows in order
maybe-reversed =
    { $column } may hold dates or numbers that put the newest run first; if it does, give them a column named Date or
    Run, or else remove them

title-says-reversed = the title says that the newest run is first; number or date the runs, or put the oldest first and remove the title

## Costs

no-costs = there is no cost in the file; give one whole number a line, or a table with a column named Cost
not-a-cost = { $text } is not a cost; give a whole number of 0 or more, such as 1500
cost-too-large = { $text } is too large; a cost must fit 64 bits
cost-split = { $text } may be part of a number with a thousands separator; put each cost on its own line
cost-or-columns = each line may be one cost, or a row number and a cost; separate columns with a tab or ;
several-cost-columns = the columns { $columns } could each be the cost; choose one with { $setting }
several-cost-tables = the file holds several tables: { $names }; keep only that of the costs
costs-renumbered = the rows' numbers skip or repeat, so the costs are numbered as they stand
