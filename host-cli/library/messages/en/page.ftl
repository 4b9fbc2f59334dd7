### The page's own sentences.

as-sentence = { $text }.
labelled = { $label }: { $value }.
rows-left-out = These are { $shown } of the { $rows } rows. Save as JSON gives them all.
table-in-numbers = The table in numbers
heading-chance = Chance
table-goes-on = The table goes on: scroll it to see the rest.
figure-goes-on = Scroll to see it all.
shrink-to-fit = Shrink to fit
save-svg = Save as SVG
save-png = Save as PNG

## The controls, as links name them

control-history = File
control-best = Best
control-later = Today's runs
control-split = Split
control-select = Runner or session
control-column = Column
control-unit = Unit
control-encoding = Encoding
control-separator = Separator
control-order = Oldest run
control-sheet = Sheet
control-header = Header row
control-cells = Cells
control-where = Only
control-role = Role
control-means = Meaning
control-row = Rows
control-ditto = Empty repeats
control-runners = Runners in
control-leave-out = Leave out
control-real-clock = Clock: Real time
control-game-clock = Clock: Game time
control-best-column = Column of personal bests
control-least = Fewest finishes
control-last = Last finishes
control-since = Since
control-keep-all = Keep all finishes
control-model = Forecast
control-adjust = Adjust
control-step = Step
control-declare = Runner 1’s declaration
control-against = Runner 2’s declaration
control-habits = Rival’s usual declarations
control-run = Run
control-first-to = First to
control-score = Score
control-from = From
control-to = To
control-costs = Listed costs
control-pay-all = Pay for the right guess too
control-secret = A secret to price
control-guess = Your guess
control-croaks = Croaks
control-squares = Squares
control-marks = Marked squares
control-truth-elsewhere = Truth off the marks
control-moves = Moves
control-ring = Ring
control-start = First square
control-at = Locate at croak
control-method = Method
control-fixed = Method: Fixed
control-float = Method: Float
control-naive = Show the naive answer too

## Advice

safest-time = Safest time to declare
best-reply-label = Best reply
both-made-up = Both runners are made up.
first-made-up = The first runner is made up, so this is not about a real match.
second-made-up = The rival is made up, so this is not about a real match.
mind-the-warnings = This comes with warnings, which stand beside what was entered.
drawn = Drawn from the mix: declare { $time }.
drawn-label = Drawn from the mix: declare
keep-it-secret = Keep it secret, and keep to it: to draw until you like the time loses the guarantee.
play-heading = { $name }, { $share } of the time
about-advice-figure = Both runners' times, what each declaration guarantees, and the random mix
taken-as-stand-in = Taken as a runner like you, { $basis }.
read-and-forecast = The attempts, and the forecast
the-forecast = The forecast
forecast-table = The forecast of the next run
heading-within = Next run within
out-of-reach = out of reach

## Match day

game-number = Game { $number }
game-of-series = Game { $number }, first to { $first_to }
made-up-game = { $stage } · the times are made up
in-the-series = series { $chance }
board-declared = Declared
board-ran = Ran
board-heading-for = Heading for
board-meets-it = Meets it
awaiting-declarations = Both declare a time.
odds-before-declarations = These are the chances before the declarations, if each draws from their best mix.
game-chances = In this game, { $one } has { $first } and { $two } has { $second }.
series-chances = In the series, { $one } has { $first } and { $two } has { $second }.
score-is = The score is { $one } to { $two }.
wins-the-series = { $winner } wins the series.
played-again = The score stands, and the game is played again.
taken-as-like = { $two } has no times of their own here, and is taken to be like { $one }.
has-no-segments = { $name } has no segments, so the odds cannot follow their splits. That needs a split timer's file.
odds-need-runners = For the odds, describe the runners.
odds-need-a-cure = There are no odds until a problem is put right.
match-needs-a-cure = Something that was entered must be put right.
run-taken-back = Taken back: { $name } ran { $run }.
split-taken-back = Taken back: { $name } passed a split at { $time }.
split-option = { $name } ({ $number }/{ $count })
split-finish = The finish
who-is-you = Here “you” is { $one }, and “the rival” is { $two }.
declaration-missing = give both declarations, and then confirm them
run-not-counted = { $doubt }. It has not been counted.
no-split-is-left = every split has been passed; give the final time as the run
not-after-the-split = { $time } is not after { $earlier }, the time at an earlier split
count-the-run = { $run } is right: count it

## Field

field-leader = Of { $count } runners, { $name } is the strongest.
choose-two = Choose two runners to open their match.
ranking-table = The runners, strongest first
heading-runner = Runner
heading-under-rule = Under the rule
heading-in-race = In a race
heading-typical = Typical time
heading-finishes = Finishes
what-strength-is = Each chance is against a runner drawn at random from the others.
knockout-table = Each runner's chance of the title
heading-title = Title, under the rule
heading-race-title = Title, in races
series-pairs-table = Every pair's chance of the series in %
how-series-read = Each cell has the row's chance in % of being first to { $wins } against the column, under the rule.
about-field-figure = Every pair's chance as a heat map, and what the rule does for each underdog
how-pairs-read =
    Each cell has the row's win chance in % against the column: under the rule, and in brackets in a straight
    race. Choose a cell to open that match.
field-pairs-table = Every pair's win chance in %
heading-runner-against = Runner \ Against

## Equal skill

your-win-chance = Your win chance
your-guarantee = Your guarantee
wins-at-least = Whatever the rival declares, { $declare } wins at least { $chance }.
safest-of-equals =
    The safest declaration is √2 − 1, about { $safest }, which guarantees { $chance }. Only a random one
    guarantees 50%.
about-square-figure = Every pair of runs, coloured by who wins
about-guarantee-figure = What each declaration guarantees, and the random mix
about-pairs-figure = Your win chance for every pair of declarations, as a heat map
table-is-drawn = The table has { $count } declarations for each runner.
pairs-table = Your win chance in %, by your declaration and the rival's
heading-you-rival = You \ Rival

## A sheet, its questions, and the attempts

the-answers = The answers
answer-list = Your answer
use-this-answer = Use this answer
answers-unlisted = { $count } more are not listed. Select one in the table, and keep only its rows.
your-settings = What you have set
setting-is = { $label }: { $value }
take-back = Take back { $setting }
the-sheet = The sheet
heading-row = Row
role-of-column = Role of column { $letters }
sheet-on-show = Sheet on show
read-this-sheet = Read this sheet
earlier-rows = Earlier rows
later-rows = Later rows
go-to-row = Go to row
row-up-to = 1–{ $last }
mark-time = time
mark-failed = failed
mark-reset = reset
mark-unclear = unclear
mark-left-out = not read
sheet-hint = Select a cell to pick a runner, to read just some cells, or to say what a row is.
selected-cells = The selected cells
extend-selection = Extend to another cell
only-these-rows = Only rows with this value
read-these-cells = Read just these cells
read-from-here-down = Read from here down
add-these-cells = Read these cells too
mark-as = What the selection is
apply-mark = Apply
rows-are-no-runs = These rows are no runs
rows-are-failed = These rows are failed runs
rows-are-resets = These rows are resets
rows-are-runs = These rows are runs
row-is-the-header = This row is the header
value-means-failed = This value means a failed run
value-means-reset = This value means a reset
value-means-finished = This value means a finish
blanks-are-dittos = Empty cells in this column repeat the one above
blanks-are-no-dittos = Empty cells in this column are empty
the-attempts = Every attempt, newest first
heading-attempt = Attempt
heading-result = Result
heading-counts = Counts
does-count = yes
does-not-count = no: { $reason }
counts-as-attempt = as an attempt
leave-out-attempt = Leave out attempt { $number }
put-back = Put back
put-back-attempt = Put back attempt { $number }
newer-attempts = Newer attempts
older-attempts = Older attempts
