### Single values that cannot be read.

not-a-time = { $text } is not a time; write one as 83.45, 1:23.45, 1:02:03 or 1m23s, with minutes and seconds under 60
time-zero = { $text } is zero; a time must be longer, and a reset is written -
time-too-long = { $text } is too long; the limit is 1000 days
time-negative = { $text } is negative; a time must be more than zero

not-a-whole-number = expected a whole number
number-too-large = the number is too large; the limit is 10^17
number-negative = negative numbers do not work here; give a whole number
not-from-to = expected a whole number from { $least } to { $most }
not-a-chance = expected a chance between 0 and 1, such as 0.41, 41% or 2/5
not-a-score = expected your wins and the rival's, such as 2-1

not-a-date = expected a date such as 2026-03-01
date-ambiguous = the day and month could be swapped; write the date as year-month-day, such as 2026-03-01
