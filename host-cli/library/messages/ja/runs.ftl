real-time = 実時間
game-time = ゲーム内時間

no-runner = 記録のファイル、タイム、自己ベストのどれかを入力してください
no-columns = 行や列を選べるのは表だけです。{ $setting }を空にしてください
no-attempts = 除外できる試行がありません。{ $setting }を空にしてください
no-such-attempt = 試行{ $number }はありません。番号は1〜{ $count }です
all-left-out = { $setting }のため、完走が1つも残りません
no-choice = 走者やセッションを選べるのはファイルか表だけです。{ $setting }を空にしてください
no-effect = 対象になるものがないため、{ $setting }はここでは使われません
not-a-percentage = { $text }は割合として読めません。遅くするなら2%、速くするなら-2%のように書いてください
fraction-or-percentage = { $text }が小数なのかパーセントなのか判断できません。%を付けて書いてください
adjustment-range = 補正は-90%〜1000%にしてください
games-differ = 2人の記録はゲームが違います（{ $mine }と{ $rival }）
categories-differ = 2人の記録はカテゴリが違います（{ $mine }と{ $rival }）
clocks-differ = 2人の記録は計測方法が違います（{ $mine }と{ $rival }）

reason-left-out = あなたが除外
reason-no-time = タイムの記録がない
reason-under-stored-best = 保存された自己ベスト{ $best }の4分の3未満
reason-too-fast = 通しのタイムとしては速すぎる
reason-mashed = 終盤のスプリットが連打されている
reason-ended-early = 最終区間の前で終わっている
reason-out-of-line = 誤記録か旧チャート：最終区間がなく、ほかの完走ともかけ離れている
reason-disbelieved = ほかの完走より極端に速い
only-kept = 残しますが、予測には使いません：ほかよりはるかに速いタイム
reason-undated = 日付がはっきりしない
reason-before-day = { $day }より前
reason-before-last = 直近{ $count }回より前

no-finish = { $count }回の試行の中に完走がありません。タイムが少なくとも1つ必要です
none-on-clock = { $clock }での完走がありません。{ $setting }に切り替えてください
use-other-clock = この計測方法のタイムは読めませんが、{ $setting }に切り替えれば使えます。{ $cause }
none-left = 使える完走が残っていません（{ $reason }）。すべて使うには{ $setting }をオンにしてください
none-left-since = 使える完走が残っていません（{ $reason }）。{ $setting }をもっと前の日にしてください
since-needs-dates =
    開始日で絞るには日付が必要ですが、{ $count }件の記録は日付がはっきりしません。
    2026-03-01のように日付を書くか、{ $setting }で回数を指定してください
backtest-too-short = 予測の検証には完走が{ $least }回以上必要ですが、{ $count }回しかありません

since-typed = 直接入力したタイムには日付がないため、開始日は適用されません
since-undated = 日付がないため、すべての記録を使っています。最近の記録だけを使うには{ $setting }を指定してください
not-on-clock = { $clock }のない完走{ $count }件を除外しました。使うには{ $setting }に切り替えてください
unreadable-times = { $count }件のタイムを読めませんでした（{ $example }）
left-out = 完走{ $count }件を除外しました（{ $reason }）。すべて使うには{ $setting }をオンにしてください
left-out-undated = 完走{ $count }件を除外しました（{ $reason }）。代わりに{ $setting }で回数を指定することもできます
disbelieved = 完走{ $count }件（{ $times }）はほかより極端に速いため、予測には使いません
typo-or-best = 試行{ $number }の{ $time }は、ほかの3回（{ $usual }前後）よりはるかに速いタイムです。入力ミスですか、それとも自己ベストですか？
typo-under-best = 試行{ $number }の{ $time }は、ほかの3回（{ $usual }前後）よりはるかに速いタイムです。入力ミスですか？ 正しければ{ $setting }を直してください
answer-a-typo = 入力ミスです
answer-a-best = 自己ベストです
only-stored-best = 使える完走がないため、保存された自己ベスト{ $best }だけを使います
false-stored-best = 保存された自己ベスト{ $best }は誤記録か旧チャートのものと思われるため、使いません
under-stored-best = 保存された自己ベスト{ $best }より速い完走{ $count }件（{ $fastest }など）も使っています
none-complete = 最終区間のタイムがある完走がないため、すべて旧チャートの記録かもしれません
paused = 完走{ $count }件でタイマーが最長{ $longest }止められています。その時間はタイムに入っていませんが、試合では入ります

few-finishes = 完走が{ $count }回しかないため、確率はおおよその値です
false-best = 自己ベスト{ $best }は完走タイムより極端に速いため、予測には使いません
best-over-finish = 自己ベスト{ $given }は{ $number }回目の記録より遅いため、自己ベストは{ $best }としています。その記録が誤りなら、{ $setting }で除外してください
best-over-stored = 自己ベスト{ $given }はファイルに保存されているものより遅いため、自己ベストは{ $best }としています
best-needs-order = 完走タイムと自己ベストを併用するのは「傾向」の予測だけなので、ここでは自己ベストを使いません
counts-strays = 完走{ $count }件（{ $times }）はほかより極端に速いですが、予測に使っています
new-level = 直近{ $count }回の完走は{ $level }前後、それ以前は{ $earlier }前後です。予測には直近{ $count }回だけを使います
far-off =
    直近{ $count }回の完走（{ $times }）は、それ以前の{ $earlier }前後から大きく離れています。
    チャートを変えたのなら、{ $setting }で変更後の記録だけに絞ってください

counts = 試行{ $attempts }回、{ $clock }での完走{ $finishes }回、途中棄権{ $failed }回
record-stand-in = あなたと同じ実力の走者
record-best = 自己ベスト{ $best }
record-sum-of-best = 区間ベスト合計{ $sum }
record-finished = 試行{ $count }回で完走率{ $percent }%
record-on-route = 現チャートの試行{ $count }回で完走率{ $percent }%
from-finishes = 完走{ $count }回をもとに、{ $basis }
by-best = 走り込んだ走者とみなして自己ベストだけから予測
by-trend = 最近の調子を追う「傾向」で予測
by-steady = 順序を考えない「安定」で予測
by-empirical = 過去の走りがどれも同じ確率で出るとする「実績」で予測
by-adjusted = { $basis }（{ $change }ものとして補正）
best-and-failing = 自己ベストを更新する確率は{ $best }、完走できない確率は{ $failing }です。
faster-by = { $percent }%速い
slower-by = { $percent }%遅い
