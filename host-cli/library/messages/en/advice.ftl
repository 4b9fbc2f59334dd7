### The advice.

off-the-step = { $time } is not a multiple of the step, { $step } s; round it, or give a finer step with { $setting }
coarser-step = { $cause }; give a larger step with { $setting }
gap-not-reached = no mix came within 1e-9 of optimal
time-far-off =
    { $read } is far off { $usual }, so it looks misread; 56.30 is seconds and 1:18 is minutes and seconds, so write
    such times as 56:30 and 1:18:00 or, if it is right, with a unit, as { $seconds }s
runners-far-apart = runs near { $read } and near { $usual } cannot be of one match; check that both runners are meant
colon-missing =
    { $seconds } is read as seconds, which makes { $read }, but { $meant } would fit times such as { $usual } better;
    write it with a colon or, if it is right, as { $seconds }s
or-give-the-unit = { $cause }; for a whole file, give the unit with { $setting }
which-clock =
    the file has both clocks, and your guarantee is { $real } on real time and { $game } on game time. Which clock is
    the match on?
no-shared-clock =
    one runner is on { $mine } and the other on { $rival }, but a match has one clock; if the two clocks agree
    in this game, say so with { $say_mine } for the first runner and { $say_rival } for the second
answer-clock = On { $clock }, where the file's best is { $best }
whose-file =
    whose is this file? { $setting } could describe the same runner, or the other
answer-mine-and-later = It is yours, and the times are your runs since
answer-mine-and-best = It is yours, and so is the best
answer-rivals = It is the rival's
series-length = a series takes 1 to { $most } wins
series-over = at { $mine }-{ $rival }, a series to { $first_to } is already over
score-without-series = a score needs the number of wins that takes the series

safest-guarantees = Whatever the rival declares, it guarantees a win chance of { $chance }.
safest-met = Your chance to meet it is { $chance }.
safest-needs-best = Your chance to meet it is { $chance }. That needs a new best: yours is { $best }.
safest-under-sum-of-best = Your chance to meet it is { $chance }. That is under your sum of best, { $sum }.
slow-on-purpose = It is slow on purpose: you run second, can hardly miss, and win if they miss.
slow-on-purpose-unsure = It is slow on purpose: you run second, and win if they miss and you meet it.
lopsided-faster = This match is lopsided: you are far faster, so declare a time that leaves you room.
lopsided-rival-fails = This match is lopsided: the rival mostly fails to finish.
lopsided-for = This match is lopsided in your favour.
lopsided-slower = This match is lopsided: the rival is far faster, and no declaration makes up for that.
lopsided-fails = This match is lopsided: you mostly fail to finish, and no declaration makes up for that.
lopsided-against = This match is lopsided in the rival's favour.

mix-helps = A random declaration does better: it guarantees { $chance }.
mix-adds-nothing = A random declaration would add next to nothing.

## The plays of a mix

aim-go-first = Go first
why-go-first = You mostly run first, and win if you meet your time.
aim-hedge = Hedge
why-hedge = You mostly run second, but run first if they declare a slow time.
aim-sure-time = Play safe
why-sure-time = You can hardly miss it, and they would mostly miss a faster one.
why-sure-if-finished = You mostly meet it if you finish, and they would mostly miss a faster one.
aim-run-second = Run second
why-run-second = You let them run first, can hardly miss, and win if they miss.
why-run-second-unsure = You let them run first, and win if they miss and you meet it.
play-met = met { $chance } of the time
drawn-play = { $name }: { $reason }
drawn-chances = Your chance to meet it is { $met }, and to run first { $first }.

## Other questions

other-rival = If the rival is { $change }, { $time } guarantees { $chance }, and { $safest } is safest.
other-rival-same = If the rival is { $change }, { $time } guarantees { $chance }, and is still safest.
race-chance = In a straight race, your win chance would be { $chance }.

declared = Declaring { $time } guarantees { $guarantee }.
declared-against = Declaring { $time } wins { $chance } against { $against }, and guarantees { $guarantee }.
best-reply = If the rival declares { $against }, declare { $time }: you win { $chance }.
best-reply-risk = If they declare something else, that guarantees { $chance }.
one-of = one of { $times }
others-against-habits = If they keep to those, the safest time wins { $safest }, and the random mix { $mix }.
series = Your chance in the series is { $chance }.
series-mixed = Your chance in the series is { $chance }, with a fresh random declaration each game.
terms = On { $clock }, in steps of { $step } s.
terms-two-clocks = Your times are on { $mine } and the rival's on { $rival }, in steps of { $step } s.
who-is-who = You: { $mine }. The rival: { $rival }.
source-named = { $file }
source-a-file = a file
source-a-best = a best of { $best }
source-typed =
    { $count ->
        [one] 1 typed run
       *[other] { $count } typed runs
    }
source-picked = { $picked } in { $whole }
source-and-later =
    { $saved }, and { $count ->
        [one] 1 run
       *[other] { $count } runs
    } since

## What a history means for the match

last-run-is-old =
    { $whose ->
       *[mine] Your last run was on { $day }, over half a year ago.
        [rival] The rival's last run was on { $day }, over half a year ago.
    }
both-clocks =
    { $whose ->
       *[mine] Your file has both clocks: your best is { $best } on { $clock }, and { $unused } on { $other_clock }.
            The match is taken to be on { $clock }. If the rival's times are on { $other_clock }, use { $setting }.
        [rival] The rival's file has both clocks: their best is { $best } on { $clock }, and { $unused } on { $other_clock }.
            The match is taken to be on { $clock }. If your times are on { $other_clock }, use { $setting }.
    }
often-reset =
    { $whose ->
       *[mine] You reset most runs, so your file may flatter you a little. Up to 1% with { $setting } is usual.
        [rival] The rival resets most runs, so their file may flatter them a little. Up to 1% with { $setting } is usual.
    }

## The figure

figure-advice = The safest time to declare is { $time }, which guarantees { $chance }
panel-next-run = Chance that the next run finishes within a time
panel-guarantee = Win chance that a declaration guarantees
panel-mix = How often the random mix declares a time
axis-time = Time
axis-declared = Time declared
key-me = You, best { $best }
key-rival = Rival, best { $best }
key-stand-in = Rival, like you
key-marks = Strokes are the latest finishes, diamonds the bests, and arrows finishes off the scale.
key-safest = Safest: { $time }
key-mix = The random mix: { $chance }
key-declared = You declare { $time }
key-against = The rival declares { $time }
mix-off-scale = Another { $share } of the mix is off the scale.
