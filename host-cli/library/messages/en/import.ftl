### Files, and the formats of timers and sites.

file-too-large = the file is too large: the limit is { $limit } MiB
file-empty = the file is empty
not-an-encoding = { $text } is not an encoding, such as shift_jis or windows-1252
not-text = this is not a text file in { $name }, since it holds NUL characters; save it as CSV in UTF-8
wrong-encoding = the file's encoding is not { $name }; save it as UTF-8
which-encoding = the file's encoding is not { $name }. Which is it?

## Files that are something else

a-picture = this is a picture or a video; give the timer's own file, a sheet, or the times typed out
a-document = this is a document; copy its times into a sheet or a text file, one a line
a-web-page = this is a web page; copy its table of times into a sheet or a text file, or use the site's export
a-layout = this is a LiveSplit layout, which holds no times; give the splits, a .lss file from Save Splits
an-archive = this is an archive, or a sheet of a kind that is not read; unpack it, or save the sheet as .xlsx or CSV

## Several histories in one file

unknown-name = nothing is named { $name }; the file holds { $names }; choose one with { $setting }
no-events = no event is named { $name }; the sheet holds only one, so leave { $setting } out
no-names = no runner, puzzle or session in the file is named { $name }
nothing-to-select = the file holds one history, so { $name } selects nothing
list-and-more = { $items } and more

## JSON

json-damaged = the JSON is cut off or damaged at column { $column }; save or download it again
json-unexpected = { $text } is not what this format has there
unknown-json =
    this JSON is of an unknown kind; the formats read are LiveSplit's .lss, csTimer's export, Twisty Timer's
    export and backup, a racetime.gg user's races, splits.io exchange JSON, a workbook, CSV or TSV, and a list of times

## LiveSplit and splits.io

xml-damaged = the XML is cut off or damaged; save or download it again
xml-too-deep = the XML is nested too deeply: the limit is { $limit } levels
not-livesplit = this is not a LiveSplit file: it starts with { $root }, not <Run>
livesplit-cut-off = the file is cut off before </Run>; save or download it again
livesplit-twice = there is another <Run> after </Run>; give one LiveSplit file at a time
not-splits-io = this is not an attempt, or a list of them, in splits.io's format
timer-time-negative = { $text } is negative
timer-time-garbled = { $text } is not a time of up to 1000 days
too-many-attempts = there are too many attempts: the limit is { $limit }
too-many-segments = there are too many segments: the limit is { $limit }
too-many-splits = there are too many segment times: the limit is { $limit }

## csTimer

cstimer-empty = every session of this csTimer export is empty
cstimer-twice = the file holds two csTimer exports, whose solves may be the same; keep only the newer
cstimer-moves = session { $session } is of fewest moves, so it counts moves and not time; give a session of timed solves
cstimer-multi-blind = session { $session } is multi-blind, where a time is not the result; give a session of single solves
cstimer-solve = session { $session }, solve { $solve }
not-a-solve = { $text } is not a penalty and a time
too-many-solves = there are too many solves: the limit is { $limit }
too-many-sessions = there are too many sessions: the limit is { $limit }

## racetime.gg

race-named = race { $name }
race-numbered = race { $number } of this racetime.gg file
no-races = there is no race on this racetime.gg page
no-entrants = these races have no entrants, and so no times; save the page again with ?show_entrants=true&per_page=100 after its address
race-without-time = an entrant is done, but has no finish_time
race-status = { $text } is not a status, such as done or dnf
too-many-races = there are too many races and entrants: the limit is { $limit }
more-pages = the file holds { $saved } of { $total } races; add the other pages to its end to use them
only-entrant = read the results of { $name }, the only entrant in every race; choose another with { $setting }
only-team-races = there are only team races here, whose times are not one runner's; save a page that has solo races
team-races =
    { $count ->
        [one] passed over 1 team race
       *[other] passed over { $count } team races
    }
races-without-result =
    { $count ->
        [one] passed over 1 race without a result
       *[other] passed over { $count } races without a result
    }
