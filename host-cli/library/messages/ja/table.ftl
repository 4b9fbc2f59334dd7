plan-column = タイムは{ $column }にあり、{ $unit }読みました。
plan-list = タイムは1行に1つで、{ $unit }読みました。
plan-unit = 単位を{ $unit }として
plan-seconds = 数字だけのものは秒として
plan-as-written = 書かれたとおりに
plan-game-time = ゲーム内時間は{ $column }にあります。
plan-mended = 表計算ソフトが「時」に変えてしまった値は「分」として読みました。
plan-penalties-added = { $columns }のペナルティを加算しました。
plan-penalties-included = { $columns }のペナルティは、すでにタイムに含まれています。
plan-oldest-first = { $column }によると、いちばん上が最も古い記録です。
plan-newest-first = { $column }によると、いちばん下が最も古い記録です。
plan-sorted = 記録は{ $column }の順に並べ替えました。
plan-as-they-stand = いちばん上の行を最も古い記録とみなします。
plan-failures = 途中棄権は{ $columns }から読みました。
plan-failures-listed = 途中棄権は各行の記載から読みました。
plan-no-failures = 途中棄権の記録はありません。

column-numbered = { $number }列目
column-before = 各タイムの横の記載
sheet-row = シート「{ $sheet }」の{ $line }行目
summary-passed-over = { $text }は集計とみなして除外しました

too-many-lines = ファイルが長すぎます。上限は{ $limit }行（または{ $limit }個の値）です
too-many-columns = { $line }行目の列が多すぎます。上限は{ $limit }列です
line-too-long = { $line }行目が長すぎます。上限は{ $limit } MiBです
too-many-cells = 表が大きすぎます。空でないセルの上限は{ $limit }個です
too-many-words = 表が大きすぎます。文字の入ったセルの上限は{ $limit }個です
too-much-text = 表が大きすぎます。ASCII以外の文字の上限は{ $limit } MiBです
too-many-blocks = ファイル内の表が多すぎます。すべての表を合わせた列の上限は{ $limit }列です
too-many-names = ファイル内の走者が多すぎます。上限は{ $limit }人です
too-many-sheets = ブックのシートが多すぎます。上限は{ $limit }枚です
field-too-wide = 走者を横に並べる形式としては表が大きすぎます。名前の列とタイムの列からなる表にしてください
workbook-too-large = ブックが大きすぎます。上限は展開後で{ $limit } MiBです。タイムのあるシートをCSVで保存してください
workbook-too-wide = ブックが大きすぎます。上限は間の空セルも含めて{ $limit }セルです。.xlsxかCSVで保存してください

workbook-damaged = ブックが途切れているか、壊れています。保存し直すか、タイムのあるシートをCSVで保存してください
not-a-workbook = Office文書ですが、ブックとして開けません。パスワードがあれば解除するか、タイムを.xlsxかCSVで保存してください
open-quote = 引用符が閉じられていないため、その先を読めません。閉じるか削除してください
quoted-rows = 別々の行に見える部分が、引用符で1つのセルになっています。引用符か改行を削除してください
comma-or-columns = { $text }が1つの数なのか2つの列なのか判断できません。数からカンマを取るか、{ $setting }を指定してください
comma-in-a-number = 最初の行よりセルが多くなっています。カンマを含む数は引用符で囲んでください
one-time-or-two = { $text }が1つのタイムなのか2つなのか判断できません。タイムは空白か;で区切ってください

no-times = タイムのある行がありません。1行に1つずつタイムを書くか、「タイム」という列のある表にしてください
no-runners = 表に走者の名前がありません。「走者」という列を加えるか、走者ごとに名前を見出しにしたタイムの列を作ってください
no-column-of-times = どの列がタイムなのか判断できません。見出しを「タイム」にするか、{ $setting }で指定してください
no-such-column = { $name }という列はありません。表の先頭は{ $cells }です
several-columns = { $columns }のどの列がタイムなのか判断できません。{ $setting }で1つ選んでください
several-game-times = { $columns }のどの列がゲーム内時間なのか判断できません。{ $setting }で1つ選んでください
runs-side-by-side = { $columns }は、それぞれが1回の走りです。表計算ソフトの「行と列を入れ替える」などで1回を1行にして先頭の列の見出しを「Run」にするか、{ $setting }で列を1つ選んでください
parts-of-a-time = { $column }と{ $other }は、それぞれタイムの一部かもしれません。1つの列にまとめるか、{ $setting }で1つ選んでください
maybe-time-of-day = { $column }は時刻で、タイムは{ $others }にあるのかもしれません。{ $setting }で1つ選んでください
only-times-of-day =
    { $columns }にあるのは走った時刻で、かかった時間ではないようです。「タイム」という列を加えてください。
    その中にタイムの列があるなら、{ $setting }で指定してください
rows-are-splits =
    各行は別々の走りではなく、1回の走りのスプリットのようです。走りごとの最終タイムを1行ずつ書いてください。
    各行が通しのタイムなら、{ $setting }に*と入力してください

not-a-unit = { $text }という単位はありません。ms、cs、s、min、h、days、m:ss、h:mm、h:mm:ss、min.sec、m:ss:csのどれかを入力してください
unit-absurd = 指定された単位では、{ $text }が{ $time }になってしまいます。{ $setting }をsなど別の単位にしてください
frames = { $column }はフレーム数かティック数で、その長さはゲームによって違います。タイムを秒で書いてください
strange-unit = 見出しの{ $text }は、時間の単位として認識できません。{ $setting }にsなどの単位を入力してください
title-says-unit = 表題に単位が書かれています。数の単位（minやsなど）を{ $setting }で指定してください
large-numbers = { $text }のような大きい整数は、ミリ秒、100分の1秒、秒のどれなのか判断できません。{ $setting }にms、cs、sのどれかを入力してください
minus-one = 「-1」を途中棄権として読むのは、単位がミリ秒か100分の1秒のときだけです。{ $setting }にmsかcsを入力するか、DNFと書いてください
fractions-of-a-day = { $text }のような数は、表計算ソフトが1日を1として表した値のようです。そうなら{ $setting }にdays、違うならsと入力してください
minutes-made-hours =
    { $text }のようにタイムが:00で終わっており、表計算ソフトが「分:秒」を「時:分」に変えた可能性があります。
    { $setting }に、「分:秒」ならm:ss、本当に「時:分」ならh:mmと入力してください
hours-or-minutes =
    { $other }と比べると、{ $text }は「時:分」かもしれません。
    { $setting }に、「時:分」ならh:mm、「分:秒」ならm:ssと入力してください
seconds-or-minutes = { $other }と比べると、{ $text }は分かもしれません。コロンを使って書くか、秒で正しければ{ $setting }にsと入力してください
lost-hour =
    { $text }は、表計算ソフトの表示形式のせいで「時」が欠けているかもしれません。ブックをそのまま読み込むか、
    「時」を書き足してください。このタイムで正しければ、{ $setting }にm:ssと入力してください
time-of-day =
    { $text }は時刻です。表計算ソフトがタイムを時刻に変えたのなら、{ $setting }にh:mm:ssと入力してください。
    「時」の部分がもとは「分」だったなら、m:ssと入力してください
made-a-date = { $text }は表計算ソフトがタイムを日付に変えたものです。ブックそのものを選ぶか、セルの表示形式を[h]:mm:ssにしてください
thousands-beside = { $other }と比べると、{ $text }のカンマが桁区切りなのか小数点なのか判断できません。21:24や0:01.284のように書いてください
thousands-or-decimals =
    { $text }などの記号は桁区切りかもしれません。桁区切りならその記号を削除し、小数点なら{ $setting }にmsと入力してください

several-times = { $text }には複数のタイムがあります。1行に1つにするか、見出しを付けてタブかカンマで列を分けてください
time-out-of-place = { $text }が{ $column }の外にあります。その列に移すか、リセットした走りならその列に-と書いてください
not-a-status = { $column }の{ $text }は、結果として認識できません。「完走」「DNF」「リセット」のどれかにするか、列を削除してください
not-an-answer = { $column }の{ $text }は、はい・いいえのどちらとも読めません。yesかnoにするか、列を削除してください
not-a-penalty = { $column }の{ $text }は、ペナルティとして読めません。+2、10s、DNFのように書くか、列を削除してください
no-answer = タイムのある行で{ $column }が空です。yesかnoを書いてください
whose-status = { $column }の{ $text }が、どの走者のことなのか判断できません。これを削除し、その走者のタイムの代わりにDNFと書いてください
unclear-note =
    { $text }によって、この走りの結果が変わるかもしれません。その前に「完走,」「DNF,」「リセット,」のどれかを書き、
    ペナルティがあればタイムに足してください
far-under =
    { $time }はほかのタイムより極端に速く、その行に{ $text }とあります。
    その前に「完走,」「DNF,」「リセット,」のどれかを書いてください
far-under-with =
    { $time }はほかのタイムより極端に速く、列{ $column }に{ $text }とあります。
    その前に「完走,」「DNF,」「リセット,」のどれかを書いてください
far-under-without =
    { $time }はほかのタイムより極端に速く、列{ $column }が空です。
    タイムの後に「完走」「DNF」「リセット」のどれかを書いてください
run-or-summary = { $text }の行が、走りの記録なのか集計なのか判断できません。記録ならその語を、集計なら行ごと削除してください
run-or-mean = { $time }には日付も番号もなく、走りの記録なのか上の行の平均などの集計なのか判断できません。日付か番号を付けるか、行を削除してください

dates-unsettled =
    { $column }の日付からは記録の順番を決められません。
    すべて2026-03-14の形で書くか、日付を削除して古い順に並べてください
numbers-unsettled = { $column }の番号からは順番を決められません。行ごとに別々の番号を付けるか、番号を削除して行を古い順に並べてください
title-says-reversed = 表題によると、新しい走りが上にあります。走りに番号か日付を付けるか、古い順に並べて表題を削除してください
maybe-reversed = { $column }の日付や番号からすると、新しい走りが上にあるのかもしれません。そうなら「Date」か「Run」という見出しの列に入れ、違うなら削除してください

no-costs = ファイルにコストがありません。1行に1つずつ整数を書くか、「Cost」という列のある表にしてください
not-a-cost = { $text }はコストとして読めません。1500のような0以上の整数にしてください
cost-too-large = { $text }は大きすぎます。コストは64ビットに収まる値にしてください
cost-split = { $text }は、桁区切りのある数の一部かもしれません。コストは1行に1つずつ書いてください
cost-or-columns = 各行が1つのコストなのか、行番号とコストなのか判断できません。列はタブか;で区切ってください
several-cost-columns = { $columns }のどの列がコストなのか判断できません。{ $setting }で1つ選んでください
several-cost-tables = ファイルに複数の表（{ $names }）があります。コストの表だけを残してください
costs-renumbered = 行番号に飛びや重複があるため、コストには並んでいる順に番号を付けました
