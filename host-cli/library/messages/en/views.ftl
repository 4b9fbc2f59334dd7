### The page's fixed text: what its markup, scripts and styles show. These take no arguments.
### A control that a sentence links to is named in page.ftl.

page-title = oddsmith: which time to declare
page-description = Which time to declare under the Armageddon rule, from your own splits. It all runs in your browser.
needs-script =
    This page computes in your browser, so it needs JavaScript. On a phone, open it in the browser and not in a
    file preview.

# The six names stand in one row on a phone, so they must be short.
views = Views
view-advice = Advice
view-match = Match day
view-field = Field
view-equal = Equal skill
view-guess = Guess
view-frog = Frog

privacy =
    All of this is computed on your device. The page sends nothing and stores nothing, so closing it forgets
    what you entered.
limits = Limits
limits-advice = Files of up to 64 MiB, and a series to 100 wins. The two runs are taken as independent.
limits-field = Up to 256 runners.
limits-equal = Steps down to 0.005.
limits-guess =
    Numbers up to 10¹⁷, or 5,000 with listed costs or with the right guess paid for. The tree takes 1,000
    numbers, the openings 100,000, the list 200,000 and the table 500.
limits-frog =
    100,000 croaks and 1,000,000 squares, with squares × croaks up to about 5 × 10⁸. The naive answer takes
    1,000 croaks.

## In every view

working = Working…
waiting = Waiting for the rest of what you are typing…
# It follows the name of a closed group of options.
in-use = in use
# The name of a control follows, as a link.
no-answer-until = There is no answer until this is put right:
work-failed = The work stopped, most likely for lack of memory or at a damaged workbook. Try a smaller input, or save the workbook again.
file-unreadable = That cannot be read. If it is a folder, open it and take the file from inside.
drop-no-place = This view takes no file. Go to the view that the file is for, and drop it there.
drop-on-card = That would replace what you entered. Drop one file at a time, on the card that it belongs to.
more-options = More options
automatic = Automatic
undo = Undo
save-json = Save as JSON
the-figure = The figure

## A runner's card. `me` and `rival` are those of Advice, and `one` and `two` those of Match day.

source-file = File
source-times = Times
choose-file = Choose a file, or drop it here
history-formats = LiveSplit (.lss), a cube timer, racetime.gg, splits.io, a workbook, a CSV sheet or a list
made-up-tag = made up
file-not-taken = That file was not taken, and the one before it stays.
settings-cleared = These were set for the file before, and are now empty:
settings-kept = The file has the same name, so these are kept:
reading-settings = how it is read
back-to-file = Back to the file before
option-top = At the top
option-bottom = At the bottom
option-dates = By date
option-day-first = By date, day before month
option-month-first = By date, month before day
option-numbers = By number
option-days = At the top of each day
option-comma = Comma
option-semicolon = Semicolon
option-tab = Tab
option-bar = Bar
option-space = Space
option-no-separator = None
remove = Remove
times-example = e.g. 52:10 53:40 DNF 52:55
times-hint = Along a line or several, or copied from a sheet.
best-example = e.g. 51:30
best-hint = Optional. It helps most beside a few runs.
later-hint = Optional. The runs since those above, oldest first.
later-example = e.g. 52:40 DNF
adjust-hint = 2% makes every time slower, and -2% faster.
option-trend = Trend: follows recent form
option-steady = Steady: results in no order
option-empirical = Empirical: each run equally likely
last-default = all
select-example = its name
column-example = header or no.
unit-default = automatic
racetime-hint = For racetime.gg, save racetime.gg/user/ID/races/data?show_entrants=true&per_page=100
clock = Clock
option-real-time = Real time
option-game-time = Game time
keep-all = Keep all finishes, even those that look false
step-summary = Step between declarations
step-default = automatic
step-hint = Both declare multiples of it, in seconds, such as 1 or 0.01.

me-heading = You
me-known = What is known of you
me-file = Your file
me-remove = Remove Your file
me-times = Your times, oldest first
me-best = Your personal best
me-later = Your runs today
me-adjust = Adjust Your times

rival-heading = Rival
rival-known = What is known of the rival
rival-same = Like me
rival-same-hint =
    Your own times stand in. Under More options, make the rival faster or slower, or pick them out of your file.
rival-file = Rival’s file
rival-remove = Remove Rival’s file
rival-times = Rival’s times, oldest first
rival-best = Rival’s personal best
rival-later = Rival’s runs today
rival-adjust = Adjust Rival’s times

one-heading = Runner 1
one-name = Runner 1’s name
one-known = What is known of runner 1
one-file = Runner 1’s file
one-remove = Remove runner 1’s file
one-times = Runner 1’s times, oldest first
one-best = Runner 1’s personal best
one-later = Runner 1’s runs today
one-adjust = Adjust runner 1’s times
one-declaration = Runner 1’s declaration
one-run = Runner 1’s run
one-at = Runner 1’s time at the split
one-split = Runner 1’s split

two-heading = Runner 2
two-name = Runner 2’s name
two-known = What is known of runner 2
two-same = Like 1
two-same-hint =
    Runner 1’s times stand in. Under More options, make runner 2 faster or slower, or pick them out of the same
    file.
two-file = Runner 2’s file
two-remove = Remove runner 2’s file
two-times = Runner 2’s times, oldest first
two-best = Runner 2’s personal best
two-later = Runner 2’s runs today
two-adjust = Adjust runner 2’s times
two-declaration = Runner 2’s declaration
two-run = Runner 2’s run
two-at = Runner 2’s time at the split
two-split = Runner 2’s split

## Match day

match-intro = Describe two runners, then confirm their declarations, any splits, and each run. The odds follow the match.
match-form = The match
name = Name
score-at-start = Score at the start
board = The board
entry = This game
declaration = Declaration
declaration-example = e.g. 52:00
run = Run
run-example = time or DNF
split-example = e.g. 7:30
time-at-split = Time at it
split-passed = Split
confirm = Confirm
next-game = Next game
new-match = New match
end-match-question = End this match, and forget its score?
stream-view = Stream view
declarations-heading = The declarations, before the runs
games-heading = The games so far

## Field

field-title = How does the field stand?
field-intro = One sheet of results ranks its runners, and gives every pair’s chance under the rule and in a straight race.
field-form = The results
field-known = Where the results are
source-pasted = Pasted
field-file = The file of results
field-remove = Remove the file of results
sheet-formats = A CSV sheet or a workbook
field-times = The results, copied from a sheet
field-example = e.g. Ann, 52:10
field-hint = A row for each result, with the runner’s name, or a column for each runner. A list of personal bests works too.
field-knockout = Odds of a knockout
field-least-hint = A runner with fewer, and no personal best, is left out.
ranking = The ranking
field-placeholder = Give a sheet with the results of several runners, and their ranking appears here.
every-pair = Every pair

## Advice

advice-title = Which time should you declare?
advice-intro = Advice for a speedrun match under the Armageddon rule.
try-samples = Try it with made-up runners
the-rule = The Armageddon rule
rule-declare = Both declare a time.
rule-declare-how = They do so in secret.
rule-first = The faster declaration runs first.
rule-first-wins = It wins if the run is within it.
rule-second = After a miss, the other runs.
rule-second-wins = They win by finishing within their own time. If both miss, the faster run wins.
advice-form = The runners
the-advice = The advice
advice-placeholder = Give your splits, some times or your best, and the advice appears here.
mix-heading = Be unpredictable
draw-form = The secret draw
draw-secret = Draw a secret time
forget-draw = Forget it
rivals-heading = If the rival differs
find-reply = Find the best reply
habits-example = e.g. 52:00 51:45 52:10
habits-heading = If you know the rival’s habits
series-heading = A series
first-to-example = e.g. 3
score-yours-first = Score, yours first

## Equal skill

equal-title = Two runners of equal skill
equal-intro = A declaration is then just its chance of being met: 0.1 is a time that you meet in one run of ten.
odds-form = The declarations
your-declaration = Your declaration
move-your-declaration = Move your declaration
rivals-declaration = Rival’s declaration
move-rivals-declaration = Move the rival’s declaration
the-odds = The odds
odds-placeholder = Give your declaration, from 0 to 1.
the-unit-square = The unit square
the-guarantee = The guarantee
pairs-heading = Every pair of declarations
table-form = The table
table-step-hint = It must divide 1, as 0.05 and 1/3 do.

## Guess

guess-title = Guess a number, at a price
guess-intro =
    Each wrong guess costs its own value, and you hear “higher” or “lower”. What is the least budget that
    always finds the number?
guess-form = The numbers
what-a-guess-costs = What a guess costs
source-range = A range
to-example = up to 1e17
costs-label = The cost of 1, of 2, and so on
costs-example = One a line, or copied from a sheet
costs-column-example = header or number, in a sheet
secret-default = optional
the-cost = The cost
guess-placeholder = Give the highest number, or a cost for each.
why-heading = Why
what-to-show = What to show
show-tree = Tree
show-openings = Openings
show-list = List
show-table = Table
game-heading = Play
start-again = Start again
your-role = Your role
role-guess = You guess
role-answer = You answer
role-guess-hint = I keep no secret, and always give the dearest answer.
guess-it = Guess it
your-answer = Your answer
answer-lower = Lower
answer-yes = Yes
answer-higher = Higher
guess-file = The file of costs
guess-remove = Remove the file of costs
costs-formats = A list of costs, or a sheet with a column of them

## Frog

frog-title = Where is the frog?
frog-intro =
    A frog hops left or right along numbered squares. Before each hop it croaks P on a prime and N on any
    other, but now and then it lies. You hear only the croaks.
frog-form = The frog
croaks-example = P and N
tap-croaks = Tap croaks
croak-p = Croak P
croak-n = Croak N
clear-croaks = Clear
make-up-hint = Undo brings your own croaks back
make-up-croaks = Make up 200 croaks
truth-label = Tells the truth
own-corridor = Your own corridor
marks-default = the primes
truth-elsewhere-default = the same
ring-label = Ring: the two ends are neighbours
start-default = any
option-exact = Exact: the fraction
option-fixed = Fixed: sure bounds
option-float = Float: fastest
the-chance = The chance
frog-placeholder = Type or tap some croaks.
location-heading = Where it probably is
at-default = the last
path-heading = A likeliest path
trace-heading = Croak by croak
marks-hint = Squares such as 1, 4, 20-29. A croak of P then means a mark.
moves-hint = Weights for left, staying and right.
