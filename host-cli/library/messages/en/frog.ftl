### The frog.

board-size = a board has from 2 to { $most } squares
not-a-truth = expected a chance between 0 and 1, such as 2/3, 0.75 or 75%
truth-too-fine = the ratio is too fine; give at most 9 decimals, or a fraction such as 2/3
start-off-board = a start on { $start } is off the board; give a square from 1 to { $squares }
truths-too-fine = the two truths' common denominator is over 10^9; round them both to at most 9 decimals
not-a-mark = { $text } is not a square from 1 to { $most }, nor a stretch such as 20-29
marks-grouped = a comma or a space starts a new mark; write 1050, not 1,050
no-marks = there are no marks; give squares such as 1,4,9, or the word none
mark-off-board = the mark { $mark } is off the board of { $squares } squares; leave it out, or raise { $setting }
not-moves = expected three whole-number weights for left, staying and right, such as 1:0:1 or 1:2:7
no-moves = the weights are all 0; give at least one move a weight
moves-too-large = the weights may add up to { $most } at most; round them to smaller numbers
no-croaks = there are no croaks; give letters P and N, such as PPNPN
not-a-croak = croak { $number } is { $text }; use only the letters P and N, with spaces or commas
no-such-croak = there is no croak { $at }; give one from 1 to { $count }
no-path = no path fits these croaks: their chance is 0
exact-takes-no-walk = the exact method cannot take { $setting }; use { $cure }
naive-takes-no-walk = the naive answer cannot take { $setting }; leave one of the two out

## Limits

too-many-croaks = there are too many croaks: the limit is { $most }, and these are { $count }
too-much-work = too much work: for any method, squares × croaks is { $size }, and the limit is { $most }; use fewer squares or croaks
too-much-together =
    too much work: all that is asked for takes { $work } steps together, and the limit is { $most }; ask for
    less, or use fewer squares or croaks
too-much-for-method = too much work: for { $measure } is { $size }, and the limit is { $most }; get the logarithm with { $setting }
measure-exact = the exact method, squares × croaks²
measure-fixed = the fixed method, squares × croaks
exact-too-large = the exact method would need { $mebibytes } MiB, and the limit is { $most } GiB; get the logarithm with { $setting }
trace-too-long = a trace takes up to { $most } croaks, not { $count }; leave it out
naive-too-long = the naive answer takes up to { $most } croaks, not { $count }; leave it out

## The answer

frog-subject =
    That is for { $count ->
        [one] 1 croak
       *[other] { $count } croaks
    } on { $squares } squares, each true with chance { $truth }. Method: { $method }.
frog-subject-primes =
    That is for { $count ->
        [one] 1 croak
       *[other] { $count } croaks
    } on { $squares } squares, each true with chance { $truth } on a prime and { $elsewhere } elsewhere. Method: { $method }.
frog-subject-marked =
    That is for { $count ->
        [one] 1 croak
       *[other] { $count } croaks
    } on { $squares } squares, each true with chance { $truth } on a mark and { $elsewhere } elsewhere. Method: { $method }.
frog-marks =
    { $count ->
        [0] No square is marked.
        [one] The marked square is { $marks }.
       *[other] The marked squares are { $marks }.
    }
frog-start = The frog starts on square { $start }.
frog-moves = Its weights for left, staying and right are { $left }:{ $stay }:{ $right }.
frog-ring = Squares { $squares } and 1 are neighbours.
squares-tie =
    { $count ->
        [one] Square { $squares } is just as likely as the last of these.
       *[other] Another { $count } squares are just as likely as the last of these: { $squares }.
    }
method-exact = exact
method-fixed = fixed
method-float = float
chance-plain = { $chance }
chance-fraction = { $fraction }, about { $rounded }
chance-long-fraction = about { $rounded }, a fraction of { $digits } digits
chance-about = about { $rounded } (log10 { $log })
chance-between = about { $rounded }, surely between 10^{ $lower } and 10^{ $upper }
naive-mistake = That takes the croaks as independent, though each tells of the next one's square.
path-chance = Its chance, together with the croaks, is about { $chance }.
path-unlikely = The frog is unlikely to be where this path ends: squares { $low } to { $high } have chance { $chance }.
paths-favour-ends = Likeliest paths favour the board's ends, where a jump costs no coin flip.
paths-elsewhere = Paths elsewhere are each no likelier, but there are far more of them.

## The figure

figure-frog = Where the frog probably was
figure-frog-subtitle =
    Given { $count ->
        [one] 1 croak
       *[other] { $count } croaks
    }, on { $squares } squares.
axis-square = Square
axis-croak = Croak
axis-chance-per =
    Chance per { $count ->
        [one] square
       *[other] { $count } squares
    }, over all croaks
axis-close-up = Squares { $low } to { $high }: chance { $chance }
key-chance-per =
    Chance per { $count ->
        [one] square
       *[other] { $count } squares
    }
key-primes = Primes
key-marked-squares = Marks
key-path = A likeliest path
key-path-apart = A likeliest path, out of view on { $low } to { $high }

## The page's view

croaks-chance = Chance of these croaks
croaks-chance-is = The chance of these croaks is about { $chance }.
naive-answer = The naive answer: { $chance }
about-frog-figure = Where the frog probably was at each croak
likeliest-at = The likeliest squares at croak { $at }, given all the croaks:
frog-is-on = At croak { $at }, it is likeliest on square { $square }, with { $chance }.
frog-is-on-one-of = At croak { $at }, it is likeliest on square { $square } and { $others } more, with { $chance } each.
likeliest-table = The likeliest squares
trace-table = Croak by croak
heading-square = Square
heading-croak = Croak
heading-so-far = Chance so far
heading-likeliest = Likeliest square
heading-its-chance = Its chance
