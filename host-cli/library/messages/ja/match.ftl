reset-in-match = 試合にリセットはありません。完走できなかったらDNF、まだ走っていなければ-と入力してください
whose-run = どちらの走者のタイムかわかりません。宣言と同じ順に2人分を入力し、まだ走っていないほうは-にしてください
absurd-run = タイム{ $run }は、2人の宣言（{ $fast }と{ $slow }）からかけ離れています。入力を確かめてください
run-under-declarations = タイム{ $run }は、2人の宣言よりはるかに速いタイムです。完走タイムを入力するか、正しければ{ $seconds }sのように単位を付けてください
run-unlike-runner = タイム{ $run }は、この走者のふだんの{ $usual }からかけ離れています。最終タイムか確かめてください
declaration-is-no-time = 宣言はタイムで入力してください。DNFやリセットは入れられません
split-unlike-runner = { $time }は、この走者のその区間までのふだんのタイム（{ $usual }）から大きく離れています。区間が正しいか、スタートからのタイムかを確認してください
run-far-under =
    タイム{ $read }は、予測される最速の{ $fastest }を大きく下回っています。
    途中のタイムなら{ $setting }で入力し、最終タイムなら{ $seconds }sのように単位を付けてください
ran-needs-one-declaration = 試合の勝率には、相手が実際に宣言したタイムが1つ必要です。{ $setting }は1つだけにしてください

runner-number = 走者{ $number }
runner-mine = あなた
runner-rival = 相手
read-declared = { $name }の宣言は{ $declared }です。
read-ran = { $name }の宣言は{ $declared }、タイムは{ $run }でした。
read-failed = { $name }の宣言は{ $declared }で、完走できませんでした。

ruling-wins = { $winner }の勝ちです。
ruling-halves = 引き分け（0.5勝ずつ）です。
ruling-open = 試合は進行中です。

first-met = { $first }が速いほうのタイムを宣言して先手となり、達成しました。
second-met = 先手の{ $first }は失敗し、後手の{ $second }が宣言を達成しました。
both-missed = 2人とも宣言を達成できませんでした。
straight-race = 宣言が同じなので、通常のレースになります。
race-only-finisher = { $winner }だけが完走しました。
race-faster = タイムは{ $winner }のほうが上でした。
race-no-finish = 2人とも完走できませんでした。
race-equal = 2人は同タイムでした。

first-needs = 先手は{ $first }です。{ $time }以内で完走すれば勝ちです。
second-needs = { $first }は失敗しました。{ $second }は{ $time }以内で完走すれば勝ちです。
needs-under = { $other }は失敗しました。{ $name }は{ $time }を切れば勝ちです。
needs-finish = { $other }は完走できませんでした。{ $name }は完走さえすれば勝ちです。
race-needs-both = タイムが速いほうの勝ちです。
race-time-to-beat = { $name }は{ $time }を切れば勝ちです。

live-chance = 現時点でのあなたの勝率は{ $chance }です。
live-series = 現時点で、あなたがシリーズに勝つ確率は{ $chance }です。
no-segments = この走者には区間の記録がないため、途中のタイムから最終タイムを予測できません。区間が2つ以上あるタイマーのファイルが必要です
no-such-split = { $name }という区間はありません。1〜{ $count }の番号か、{ $names }のどれかを指定してください
split-is-the-finish = { $name }は最後の区間なので、走りはもう終わっています。それより前の区間を指定してください
split-never-timed = 区間{ $name }に{ $clock }のタイムがある完走がありません。それより前の区間を指定してください
split-far-under =
    { $read }は、この区間のふだんの通過タイム{ $usual }を大きく下回っています。
    スタートからの通過タイムを入力するか、これで正しければ{ $seconds }sのように単位を付けてください
split-needs-declarations = 途中経過の勝率には2人の宣言が必要です。{ $declare }と{ $against }を1つずつ入力してください
split-after-the-run = { $split }では走行中ですが、{ $ran }では走り終えています。どちらかを消してください
split-number = 第{ $number }区間
split-named = 第{ $number }区間{ $name }
running = { $name }は{ $split }を{ $time }で通過しました。予想タイムは{ $median }、宣言の達成率は{ $chance }です。

runner-named = { $name }
field-too-small =
    完走が{ $least }回以上ある走者が2人は必要ですが、{ $runners }人中{ $count }人しかいません。
    { $setting }を減らすか、{ $bests }を指定してください
field-of-one = 走者が2人は必要ですが、この表には{ $name }しかいません
field-filtered-to-one = 走者が2人は必要ですが、{ $cause }の指定では{ $name }しか残りません
field-selects-runner = { $name }は走者の1人です。ここでは全員の順位を出すので、{ $setting }には種目だけを指定してください
field-cut-short =
    { $cause }の指定では、完走が{ $least }回以上ある走者が2人残りません。
    対象の記録を増やすか、{ $setting }を減らしてください
field-on-other-clock = { $clock }での完走が{ $least }回以上ある走者が2人いません。{ $setting }に切り替えてください
field-too-large = 走者は{ $most }人までですが、完走数の足りている走者がそれより多くいます。{ $setting }を増やしてください
field-unnamed = 走者の名前がない記録{ $count }件を除外しました
field-left-out = { $names }は、完走が{ $least }回に満たないため除外しました。この回数は{ $setting }で変えられます。
field-many-left-out = 完走が{ $least }回に満たない{ $count }人を除外しました（名前はJSONにあります）。この回数は{ $setting }で変えられます。
left-out-runner = { $name }（{ $count }回）
title-favourite = このルールのトーナメントで優勝に最も近いのは{ $name }で、その確率は{ $chance }です。
knockout-seeds = 順位をシードとし、1位と最下位が当たります。各対戦は{ $wins }本先取です。
knockout-byes = 上位{ $count }人は1回戦が不戦勝です。
field-is-even = どの組み合わせも互角で、不利な側はいません。
rule-helps-underdogs = このルールでは、不利な側の勝率が通常のレースより平均{ $points }ポイント上がります。
rule-hurts-underdogs = このルールでは、不利な側の勝率が通常のレースより平均{ $points }ポイント下がります。
rule-is-neutral = 不利な側の勝率は、平均すると通常のレースと変わりません。
underdogs-helped = 不利な側の勝率が上がるのは、{ $pairs }組中{ $helped }組です。

figure-field = アルマゲドンルールでの総当たり表
figure-field-subtitle = 2人とも最善を尽くしたときの、列の走者に対する行の走者の勝率（%）です。強い順に並んでいます。
key-row-ahead = 行の走者が有利
key-row-behind = 行の走者が不利
key-race-in-brackets = かっこ内は通常のレースでの勝率です。
panel-underdogs = 不利な側にとってのこのルール
panel-underdogs-subtitle = 点1つが1組です。線より上の組では、このルールのほうが不利な側の勝率が高くなります。
axis-in-race = 通常のレースでの不利な側の勝率
axis-under-rule = このルールでの勝率
