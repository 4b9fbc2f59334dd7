several-tables = ファイルに複数の表があります。どれを使いますか？
several-histories = ファイルに複数の記録があります。どれを使いますか？
cells-in-which-sheet = 複数のシートの{ $cells }に値があります。どのシートを使いますか？
which-column = タイムの列を1つに決められません。どの列ですか？
bests-or-runs = この表にあるのは、自己ベストかレースの記録か、その両方かもしれません。どれですか？
not-a-best = { $column }の{ $text }はタイムではありません。直すか、自己ベストなしとして扱いますか？
which-columns-of-a-field = タイムのある列が複数あります。走者の記録はどう並んでいますか？
which-game-time = ゲーム内時間らしい列が複数あります。どの列ですか？
which-runner-column = 「走者」という見出しの列がありません。名前はどの列にありますか？
which-cost-column = コストの列を1つに決められません。どの列ですか？
twin-columns = { $name }という列が複数あります。どの列ですか？
which-runner = { $column }に走者が{ $count }人います。誰の記録を使いますか？
which-value = { $column }に{ $count }種類の値があり、別々の記録かもしれません。どれを使いますか？
rows-are-splits = { $column }の内容からすると、各行は1回の走りのスプリットかもしれません。どちらですか？
comma-or-columns = { $text }は1つの数とも2つの列とも読めます。どちらですか？
comma-in-a-number =
    見出しよりセルが多いため、{ $text }は1つのタイムかもしれません。そうなら引用符で囲んでください。
    それとも2つのセルですか？
cost-or-header = { $text }は見出しか、コストの入力ミスかもしれません。コストなら直してください。見出しですか？

answer-value = { $value }（{ $count }行）
answer-values = { $from }〜{ $to }（{ $count }行）
answer-empty = 空欄の{ $count }行
answer-all = すべてまとめて
answer-encoding = { $name }（{ $example }と読めます）
answer-bests-in = { $column }は自己ベスト（例：{ $example }）
answer-runs-in = { $column }はレースの記録（例：{ $example }）
answer-only-bests = 自己ベストだけ
answer-no-best = 自己ベストなし
answer-column = { $column }（例：{ $example }）
answer-a-run-each = { $columns }のそれぞれが1回の走り
answer-parts = { $columns }の合計が1つのタイム
answer-runners-in-rows = 各行が走者（例：{ $example }）で、{ $columns }のそれぞれが1回の走り
answer-runners-in-columns = { $columns }のそれぞれが走者
answer-one-run = 全体で1回の走り（{ $time }）
answer-whole-runs = 各行が通しのタイム
answer-two-columns = { $left }と{ $right }の2列
answer-one-number = 1つの数
answer-extra-cell = 2つのセルで、タイムは{ $time }
answer-a-header = { $text }は見出し

unit-absurd = 指定された単位では、{ $text }が{ $time }になってしまいます。正しくはどれですか？
strange-unit = 見出しの{ $text }は、時間の単位として認識できません。数の単位はどれですか？
title-says-unit = 表題に単位が書かれています。数の単位はどれですか？
large-numbers = { $text }のような大きい整数は、ミリ秒、100分の1秒、秒のどれとも読めます。どれですか？
fractions-of-a-day = { $text }のような数は、表計算ソフトが1日を1として表した値のようです。どちらですか？
minutes-made-hours = { $text }のようにタイムが:00で終わっており、表計算ソフトが「分」を「時」に変えた可能性があります。どちらですか？
hours-or-minutes = { $other }と比べると、{ $text }は「時:分」かもしれません。どちらですか？
seconds-or-minutes = { $other }と比べると、{ $text }は分かもしれません。どちらですか？
point-for-a-colon = 小数部が.60以上のタイムがないため、{ $text }は「分.秒」かもしれません。どちらですか？
lost-hour = { $other }と比べると、{ $text }は表示形式のせいで「時」が欠けているかもしれません。どちらですか？
time-of-day = { $text }は時刻で、表計算ソフトがタイムを変換したものかもしれません。正しくはどれですか？
thousands-beside = { $other }と比べると、{ $text }の記号は桁区切りとも小数点とも読めます。どちらですか？
thousands-or-decimals = { $text }などの記号は桁区切りかもしれません。どちらですか？

answer-unit = { $text }は{ $time }（ほかも同じように読む）

what-is-this = { $fault }。これは何ですか？
formula-without-value =
    数式{ $text }には値が保存されていません。表計算ソフトで開いて保存し直すと値が入ります。
    このまま読むなら、これは何ですか？
days-in-a-time = セルの値は{ $text }日ですが、表示形式のせいで末尾しか見えません。正しくはどれですか？
not-a-status = { $column }の{ $text }は、結果として認識できません。どういう意味ですか？
not-a-penalty = { $column }の{ $text }は、ペナルティとして読めません。どういう意味ですか？
no-answer = タイムのある行で{ $column }が空です。どういう意味ですか？
unclear-note = { $text }によって、この走りの結果が変わるかもしれません。どういう意味ですか？
stray-status = { $column }に{ $text }とありますが、この走りのことかどうか分かりません。どういう意味ですか？
yes-or-no = { $column }には走りごとに「はい・いいえ」があります。数える走りを示すものですか？
failed-or-reset = { $count }回の走りで{ $column }が{ $text }です。途中棄権は試合の負けに数え、リセットは数えません。どちらですか？

answer-means = { $text }は{ $meaning }
answer-empty-means = 空欄は{ $meaning }
answer-all-unclear = これと、同じように読めないセルはすべて{ $meaning }
answer-ignore = { $column }は走りの結果と関係ない
answer-penalty-unit = { $text }は{ $time }の加算（ほかも同じように読む）
answer-paid-penalty = ペナルティはすでにタイムに含まれている

struck-row = { $text }には取り消し線があります。走りの記録ですか？
formula-sums-up = { $text }は列を集計する数式です。走りの記録ですか？
run-or-summary = { $text }の行は、走りの記録とも集計とも読めます。どちらですか？
run-or-mean = { $text }には日付も番号もなく、上の行の平均、ベスト、件数などかもしれません。走りの記録ですか？
time-out-of-place = { $text }がタイムの列の外にあります。走りのタイムならその列に移してください。そうでなければ、この行は何ですか？
far-under = { $time }はほかのタイムより極端に速く、その行に{ $text }とあります。通しのタイムですか？
far-under-without = { $time }はほかのタイムより極端に速く、{ $column }が空です。通しのタイムですか？

answer-rows-run = { $numbers }行目はほかと同じ走りの記録（{ $count }件）
answer-rows-failed = { $numbers }行目は途中棄権（{ $count }件）
answer-rows-reset = { $numbers }行目はリセット（{ $count }件）
answer-rows-no-run = { $numbers }行目は走りの記録ではない（{ $count }件）

dates-unsettled = { $column }の日付からは記録の順番を決められません。最も古いのはどれですか？
numbers-unsettled = { $column }の番号からは記録の順番を決められません。最も古いのはどれですか？
maybe-reversed = { $column }の日付や番号からすると、新しい走りが上にあるのかもしれません。最も古いのはどれですか？
title-says-reversed = 表題によると、新しい走りが上にあります。最も古いのはどれですか？
days-newest-first = 新しい日が上にあります。同じ日の中で最も古いのはどれですか？

answer-top = いちばん上の行（{ $time }）
answer-bottom = いちばん下の行（{ $time }）
answer-days = その日のいちばん上
answer-numbers = 番号が最も小さいもの
answer-dates = 日付が最も早いもの（日付のない行は上の行に続く）
answer-day-order = 日付が最も早いもの（{ $text }は{ $month }月{ $day }日）
