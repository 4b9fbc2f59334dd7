### Lists, sheets and workbooks: how they are read, and why some cannot be.

## The plan. These are whole sentences, which stand one after another.

plan-sheet = It is read from { $name }.
plan-every-sheet = All of its tables are read.
plan-column = The times are in { $column }, { $unit }.
plan-run-columns = Each of { $columns } holds a run, { $unit }.
plan-runner-columns = Each column of times is a runner's, { $unit }.
plan-parts = Each time is the sum of { $columns }.
plan-cells = The runs are the cells { $cells }, { $unit }.
plan-list = The times are one a line, { $unit }.
plan-unit = in { $unit }
plan-seconds = with bare numbers as seconds
plan-as-written = as they are written
plan-game-time = Game time is in { $column }.
plan-mended = Those that a spreadsheet made hours are read as minutes.
plan-only-bests = The personal bests are in { $columns }, { $unit }. There are no results beside them.
plan-bests = The personal bests are in { $columns }.
plan-runners = The runners are named in { $columns }.
plan-runner-sheets = Each table is a runner's.
plan-filter = Only the rows with { $values } in { $column } are read.
plan-every-value = All the values in { $column } are taken together.
plan-dittos = An empty cell in { $column } repeats the one above.
plan-meaning = In { $column }, { $text } { $meaning }.
plan-other-meaning = In { $column }, any other text { $meaning }.
plan-rows-left-out =
    { $count ->
        [one] Row { $rows } is no run.
       *[other] Rows { $rows } are no runs.
    }
plan-penalties-added = The penalties in { $columns } are added.
plan-penalties-included = They already include the penalties in { $columns }.
plan-oldest-first = By { $column }, the oldest run is at the top.
plan-newest-first = By { $column }, the oldest run is at the bottom.
plan-sorted = The runs are put in order by { $column }.
plan-day-first = { $column }, with the day before the month
plan-month-first = { $column }, with the month before the day
plan-as-they-stand = The top row is taken as the oldest.
plan-from-the-bottom = The bottom row is taken as the oldest.
plan-failures = Failures are marked in { $columns }.
plan-failures-listed = Failures are marked beside the times, or in their place.
plan-no-failures = No run is marked as failed.

column-numbered = column { $number }
column-twin = { $header } (column { $number })
column-before = what stands beside each time
sheet-row = sheet '{ $sheet }', row { $line }
summary-passed-over = passed over { $text } as a summary
plain-time = { $text }
plain-seconds = { $text } s

## What a value means. Each follows that value in a sentence.

means-nothing = leaves the time as it is
means-finished = is a finish
means-failed = is a failed run
means-reset = is a reset
means-no-run = is no run
means-penalty = adds { $time }
means-time = is { $time }

## The roles of columns

role-time = Time
role-game-time = Game time
role-part = Part of the time
role-best = Personal best
role-date = Date
role-time-of-day = Time of day
role-number = Run number
role-runner = Runner
role-category = Category
role-status = Status
role-note = Note
role-finished = Finished?
role-failed = Failed?
role-reset = Reset?
role-plus-two = +2?
role-penalty = Penalty, to add
role-paid-penalty = Penalty, included
role-unit = Unit
role-ignored = Not read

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
too-many-runs = the table is too large: the limit is { $limit } cells in its columns of times, with the empty ones
workbook-too-large = the workbook is too large: the limit is { $limit } MiB unpacked; save the sheet of times as CSV
workbook-too-wide = the workbook is too large: the limit is { $limit } cells, with the empty ones between; save it as .xlsx or CSV

## Files that need an edit

workbook-damaged = the workbook is cut off or damaged; save it again, or save the sheet of times as CSV
not-a-workbook =
    this is an Office document but no workbook that can be opened; remove any password, or save the times
    as .xlsx or CSV
open-quote = a quotation mark is never closed, and hides what follows; close or remove it
quoted-rows = quotation marks make one cell of lines that look like rows; remove the marks or the line break
one-time-or-two = { $text } may be one time or two; separate the times with spaces or ;
no-times = no row holds a time; give one time a line, or a table with a column named Time
no-column-of-times = no column holds times in a spelling that is known; write them as 83.45, 1:23.45 or 1:02:03
bests-need-rows = a column of personal bests needs a runner's name in each row, and here each runner has a column
no-runners = the table names no runners; give it a column named Runner, or a column of times under each runner's name
frames = { $column } counts frames or ticks, whose length depends on the game; give the times in seconds

## Options that cannot be read, or that name nothing

not-a-unit = { $text } is not a unit; give ms, cs, s, min, h, days, m:ss, h:mm, h:mm:ss, min.sec or m:ss:cs
not-cells = { $text } names no cells; write them as B2:B9, or as Sheet1!B2:B9
not-a-separator = { $text } is not a separator; give comma, semicolon, tab, bar, space or none
not-a-header = { $text } is not a row; give its number, or none
not-runners = { $text } is no place for runners; give rows, columns or sheets
not-like = { $text } is not of the form { $example }
not-a-role = { $text } is not a role; the roles are { $roles }
not-an-order = { $text } is not an order; the orders are { $orders }
not-a-meaning = { $text } is not a meaning; give finished, failed, reset, no-run, a penalty such as +2, or a time
not-rows = { $text } is not of the form 7=no-run; a row may be a run, failed, reset or no-run
no-such-column = no column is named { $name }; the table begins { $cells }
name-by-number = several columns are named { $name }; give one by its number: { $numbers }
no-such-value = no row that is left has { $value } in { $column }; they have { $values }
no-such-sheet = no sheet or table is named { $name }; the file holds { $names }
no-sheets = the file holds one table, which is not named { $name }
no-such-row = there is nothing in row { $number }
no-keys = no column gives the order '{ $order }'; say which one holds the dates or the numbers with { $setting }
cells-empty = there is nothing in { $cells }
no-effect-on-cells = { $setting } has no effect, since the cells to read are named

## Costs

costs-listed = Read { $count } costs: { $costs }.
costs-in-column = Read { $count } costs from { $column }: { $costs }.
costs-header = { $text }, at { $place }, is their header.
costs-sorted = They are put in order by { $column }.
no-costs = there is no cost in the file; give one whole number a line, or a table with a column named Cost
not-a-cost = { $text } is not a cost; give a whole number of 0 or more, such as 1500
cost-too-large = { $text } is too large; a cost must fit 64 bits
cost-split = { $text } may be part of a number with a thousands separator; put each cost on its own line
cost-numbers-unsettled = the numbers in { $column } do not settle the order; number the rows 1, 2, 3 and so on, or remove the numbers
costs-renumbered = the rows' numbers skip or repeat, so the costs are numbered as they stand
